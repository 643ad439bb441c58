import type { ReactElement, ReactNode } from "react";
import type { ImportedItem, ImportReport } from "~/api/wordpress";
import { limits } from "~/domain/limits";
import { byteSize, counted, numeral } from "~/domain/wording";
import { call } from "../../data/call";
import { refreshDesk } from "../../data/query-client";
import { linkTo } from "../../desk-location";
import { Badge } from "../../ui/badge";
import { FormButton } from "../../ui/dialog-button";
import { Field, Form } from "../../ui/form";
import { Panel, ScrollBox } from "../../ui/panel";
import { Row } from "../../ui/rows";
import { editorAt } from "../queries";
import { useUpload } from "../use-upload";

const isSkipped = ({ state }: ImportedItem): boolean => state === "skipped";
const isScheduled = ({ state, publishAt }: ImportedItem): boolean => state === "draft" && publishAt !== null;

function Totals({ items, files }: ImportReport): ReactElement {
  const totals = {
    Published: items.filter(({ state }) => state === "published").length,
    Scheduled: items.filter(isScheduled).length,
    Drafts: items.filter((item) => item.state === "draft" && !isScheduled(item)).length,
    "Pictures and files": files.total - files.missing.length,
  };
  return (
    <dl className="my-5 grid grid-cols-2 gap-4 sm:grid-cols-4">
      {Object.entries(totals).map(([label, total]) => (
        <div key={label} className="flex flex-col-reverse justify-end border-l-2 border-line pl-4">
          <dt className="text-sm text-muted">{label}</dt>
          <dd className="text-3xl font-semibold">{numeral(total)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Group({ title, open, children }: { title: string; open?: boolean; children: ReactElement[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <details open={open} className="border-t border-line">
      <summary className="cursor-pointer py-3 font-semibold">
        {title} ({numeral(children.length)})
      </summary>
      <div className="pb-4">
        <ScrollBox label={title}>
          <ul>{children}</ul>
        </ScrollBox>
      </div>
    </details>
  );
}

function rowsOf(items: ImportedItem[], areHere: boolean): ReactElement[] {
  return items.map((item) => {
    const { id, title, from, path, state, notes } = item;
    return (
      <Row
        key={`${from} ${id} ${title}`}
        title={
          <>
            {areHere && id ? (
              <a {...linkTo(editorAt(id))} className="text-accent underline">
                {title}
              </a>
            ) : (
              title
            )}
            {state === "draft" && <Badge tone="plain">{isScheduled(item) ? "Scheduled" : "Draft"}</Badge>}
          </>
        }
        detail={(notes.length > 0 ? notes : [path]).map((line) => (
          <span key={line} className="block">
            {line}
          </span>
        ))}
      />
    );
  });
}

function Lists({ items, files, done }: ImportReport): ReactElement {
  const brought = items.filter((item) => !isSkipped(item));
  const noted = brought.filter(({ notes }) => notes.length > 0);
  const sound = brought.filter(({ notes }) => notes.length === 0);
  return (
    <>
      <Group title={done ? "Needs a look" : "Will need a look"} open>
        {rowsOf(noted, done)}
      </Group>
      <Group title="Pictures and files that did not come">
        {files.missing.map(({ from, reason }) => (
          <Row key={from} title={from} detail={reason} />
        ))}
      </Group>
      <Group title={done ? "Brought over" : "To be brought over"}>{rowsOf(sound, done)}</Group>
      <Group title="Skipped">{rowsOf(items.filter(isSkipped), true)}</Group>
    </>
  );
}

export function Plan(report: ImportReport): ReactElement {
  const { id, site, files } = report;
  const params = { id };
  const { upload, progress } = useUpload(limits.uploadsZipBytes);

  async function start(_field: unknown, data: FormData): Promise<void> {
    const file = data.get("file");
    if (file instanceof File && file.name)
      await upload("POST /api/admin/wordpress/import/:id/uploads", data, { params });
    await call("POST /api/admin/wordpress/import/:id/start", { params }).finally(refreshDesk);
  }
  // If a colleague has started it, the screen then shows that.
  const cancel = (): Promise<void> =>
    call("DELETE /api/admin/wordpress/import/:id", { params }).then(refreshDesk, refreshDesk);

  return (
    <Panel title="What Will Happen" wide>
      <p className="text-muted wrap-anywhere">
        Nothing has changed yet. This will come from {site}. Comments and menus stay behind, and nothing of yours is
        overwritten.
      </p>
      <Totals {...report} />
      <Lists {...report} />
      <Form button="Start the Import" submit={start} onCancel={cancel}>
        {files.total > 0 && (
          <Field
            label="ZIP of the uploads folder (optional)"
            name="file"
            type="file"
            accept=".zip"
            hint={
              files.inZip > 0
                ? `${counted(files.inZip, "file")} came from a ZIP already.`
                : `Only if the old site is down: a ZIP of wp-content/uploads, up to ${byteSize(limits.uploadsZipBytes)}.`
            }
          />
        )}
        {progress}
      </Form>
    </Panel>
  );
}

export function UndoButton({ id }: { id: string }): ReactElement {
  return (
    <FormButton
      label="Undo"
      title="Undo This Import?"
      button="Undo the Import"
      look="danger"
      submit={() => call("POST /api/admin/wordpress/import/:id/undo", { params: { id } }).finally(refreshDesk)}
    >
      <p>
        The posts, pages, pictures and redirects that it added will be removed. Whatever has been changed since stays,
        with its pictures.
      </p>
    </FormButton>
  );
}

export function Outcome(report: ImportReport): ReactElement {
  const { id, site, stage, items } = report;
  const kept = items.filter((item) => !isSkipped(item));
  return stage === "undone" ? (
    <Panel title="Import Undone" wide>
      <p role="status" className="mb-3 text-muted wrap-anywhere">
        What it brought from {site} has been removed{kept.length > 0 && ", except what had been changed since"}.
        Anything from another import stays.
      </p>
      <Group title="Kept" open>
        {rowsOf(kept, true)}
      </Group>
    </Panel>
  ) : (
    <Panel title="Import Finished" aside={<UndoButton id={id} />} wide>
      <p role="status" className="text-muted wrap-anywhere">
        This came from {site}. The old addresses of what is published now lead to the new ones.
      </p>
      <Totals {...report} />
      <Lists {...report} />
    </Panel>
  );
}
