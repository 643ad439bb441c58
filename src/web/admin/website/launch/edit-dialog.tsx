import { type ReactElement, useState } from "react";
import type { ClaimPlace, LaunchEdit, LaunchItem } from "~/api/launch";
import { counted } from "~/domain/wording";
import { showToast } from "../../../client/toast";
import { call } from "../../data/call";
import { refreshDesk } from "../../data/query-client";
import { linkTo } from "../../desk-location";
import { ActionButton } from "../../ui/action-button";
import { Field, Form } from "../../ui/form";
import { Modal } from "../../ui/modal";
import { editorAt } from "../queries";

export interface ItemEdit {
  item: LaunchItem;
  action: "Change" | "Remove";
}

function Places({ places }: { places: ClaimPlace[] }): ReactElement {
  return (
    <ul className="max-h-72 overflow-y-auto text-sm wrap-anywhere">
      {places.map(({ id, title, field, text }) => (
        <li key={id + field} className="border-t border-line px-1 py-2">
          <a {...linkTo(editorAt(id, field))} className="inline-link">
            {title}
          </a>
          <span className="line-clamp-3 text-muted">{text}</span>
        </li>
      ))}
    </ul>
  );
}

function changedIn({ changed }: LaunchEdit): string {
  const titles = changed.map(({ title }) => title).join(", ");
  return changed.length > 0 ? `${counted(changed.length, "page")} changed: ${titles}.` : "No page changed.";
}

function consequence({ item: { key, places }, action }: ItemEdit): string {
  if (action === "Change") return "The site changes at once. Where a page says it in other words, you will be told.";
  if (key === places[0]?.id) return "This page comes off the site at once. You can publish it again later.";
  const what = places[0]?.text ? "The sentences, entries and sections that are about it go" : "Its section is hidden";
  return `${what} at once. Each page's History can bring it back.`;
}

export function EditDialog({ item, action, onClose }: ItemEdit & { onClose(): void }): ReactElement {
  const { key, label, places, changes } = item;
  const [report, setReport] = useState<LaunchEdit>();

  async function submit(field: (name: string) => string): Promise<void> {
    const params = { key };
    const outcome = await (action === "Remove"
      ? call("POST /api/admin/launch/items/:key/remove", { params })
      : call("POST /api/admin/launch/items/:key/change", { params, body: { value: field("value") } })
    ).finally(refreshDesk);
    if (outcome.left.length > 0 || outcome.note) return setReport(outcome);
    showToast({ title: action === "Remove" ? "Removed" : "Saved", description: changedIn(outcome) });
    onClose();
  }

  const left = report?.left ?? places;
  return (
    <Modal title={`${action}: ${label}`} onClose={onClose}>
      {report || (action === "Change" && !changes) ? (
        <div className="mt-3 grid grid-cols-1 gap-3">
          {report && <p role="status">{`${changedIn(report)} ${report.note ?? ""}`}</p>}
          {left.length > 0 && <p className="font-semibold">These need your own words. Open each to edit it.</p>}
          {left.length > 0 && <Places places={left} />}
          <ActionButton autoFocus={Boolean(report)} className="justify-self-end" onClick={onClose}>
            Close
          </ActionButton>
        </div>
      ) : (
        <Form
          submit={submit}
          button={`${action} Everywhere`}
          look={action === "Remove" ? "danger" : "primary"}
          onCancel={onClose}
        >
          {action === "Change" && changes && (
            <Field name="value" label={changes.label} defaultValue={changes.value} required maxLength={100} />
          )}
          <p>{consequence({ item, action })}</p>
          <Places places={places} />
        </Form>
      )}
    </Modal>
  );
}
