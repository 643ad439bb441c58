import { type ReactElement, useState } from "react";
import type { LaunchEdit, LaunchItem } from "~/api/launch";
import { counted } from "~/domain/wording";
import { RequestError } from "../../../client/request";
import { showToast } from "../../../client/toast";
import { call } from "../../data/call";
import { refreshDesk } from "../../data/query-client";
import { ActionButton } from "../../ui/action-button";
import { FormDialog } from "../../ui/form";

async function removeAll(items: LaunchItem[]): Promise<void> {
  const outcomes: LaunchEdit[] = [];
  for (const { key } of items) {
    try {
      outcomes.push(await call("POST /api/admin/launch/items/:key/remove", { params: { key } }));
    } catch (error) {
      // It went with an earlier one, or a colleague was first.
      if (!(error instanceof RequestError && error.status === 404)) throw error;
    }
  }
  const pages = new Set(outcomes.flatMap(({ changed }) => changed.map(({ id }) => id)));
  const notes = outcomes.flatMap(({ note }) => note ?? []);
  if (outcomes.some(({ left }) => left.length > 0)) notes.push("What needs your own words is still on the list.");
  const description = [`${counted(pages.size, "page")} changed.`, ...notes].join(" ");
  showToast({ title: "Removed", description, stays: notes.length > 0 });
}

/** Removes every item of a group that nobody has confirmed. */
export function RemoveRest({ items }: { items: LaunchItem[] }): ReactElement {
  const [asked, setAsked] = useState<LaunchItem[]>();
  const rest = items.filter(({ removable, done }) => removable && !done);
  return (
    <>
      {rest.length > 1 && <ActionButton onClick={() => setAsked(rest)}>Remove Unconfirmed</ActionButton>}
      {asked && (
        <FormDialog
          title={`Remove ${counted(asked.length, "item")}?`}
          button="Remove Everywhere"
          look="danger"
          submit={() => removeAll(asked).finally(refreshDesk)}
          onClose={() => setAsked(undefined)}
        >
          <p>These come off the site at once. You can bring each back in the editor.</p>
          <ul className="list-disc pl-5 text-sm text-muted">
            {asked.map(({ key, label }) => (
              <li key={key}>{label}</li>
            ))}
          </ul>
        </FormDialog>
      )}
    </>
  );
}
