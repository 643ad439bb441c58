import { type ReactElement, useState } from "react";
import type { DocumentEntry } from "~/api/content";
import { counted } from "~/domain/wording";
import { showToast } from "../../client/toast";
import { call } from "../data/call";
import { refreshDesk } from "../data/query-client";
import { readableTime } from "../office-time";
import { FormDialog } from "../ui/form";
import { TickList } from "../ui/tick-list";

/** The drafts that would change what visitors read. */
export const waitingDrafts = (documents: DocumentEntry[]): DocumentEntry[] =>
  documents.filter(({ live, hasDraft, publishAt }) => live && hasDraft && !publishAt);

interface PublishDraftsProps {
  /** As they were when it opened, so that a later edit is refused rather than published unseen. */
  drafts: DocumentEntry[];
  /** After a replacement: who had left other changes in which draft. The rest start ticked. */
  earlier?: { id: string; by: string }[];
  onClose(): void;
}

export function PublishDrafts({ drafts, earlier, onClose }: PublishDraftsProps): ReactElement {
  const earlierBy = (id: string): string | undefined => earlier?.find((draft) => draft.id === id)?.by;
  const [ticked, setTicked] = useState(earlier ? drafts.map(({ id }) => id).filter((id) => !earlierBy(id)) : []);

  async function publish(): Promise<void> {
    const documents = drafts.filter(({ id }) => ticked.includes(id)).map(({ id, version }) => ({ id, version }));
    if (documents.length === 0) throw new Error("Tick the drafts to publish.");
    await call("POST /api/admin/content/publish", { body: { documents } }).finally(refreshDesk);
    showToast({ title: "Published", description: "The site has the new words." });
  }

  const options = drafts.map(({ id, title, changedBy, changedAt }) => ({
    value: id,
    label: title,
    note: earlier
      ? earlierBy(id) && `Also holds unpublished changes by ${earlierBy(id)}`
      : `${changedBy} · ${readableTime(String(changedAt))}`,
  }));
  return (
    <FormDialog
      title="Publish these together?"
      button={`Publish ${counted(ticked.length, "Draft")}`}
      submit={publish}
      onClose={onClose}
    >
      <p className="text-muted">The rest stay drafts, as does whatever is scheduled or off the site.</p>
      <div className="-m-1 max-h-[50dvh] overflow-y-auto p-1">
        <TickList legend="Drafts" options={options} ticked={ticked} onChange={setTicked} />
      </div>
    </FormDialog>
  );
}
