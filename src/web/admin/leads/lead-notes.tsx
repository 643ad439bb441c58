import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import type { LeadDetail } from "~/api/lead-shapes";
import { call } from "../data/call";
import { showFailure } from "../data/show-failure";
import { ActionButton } from "../ui/action-button";
import { LeadNote } from "./lead-note";
import { useDraft } from "./note-drafts";
import { reloadLead } from "./use-lead-change";

export function LeadNotes({ lead }: { lead: LeadDetail }): ReactElement {
  const [{ text, attempt }, write] = useDraft(lead.id);
  const { mutate, isPending } = useMutation({
    mutationFn: () =>
      call("POST /api/admin/leads/:id/notes", {
        params: { id: lead.id },
        headers: { "idempotency-key": attempt },
        body: { text },
      }),
    onSuccess() {
      write({ text: "" });
      reloadLead(lead.id);
    },
    onError: (error) => showFailure("Note", "Saved", error),
  });

  const newestFirst = lead.notes.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt));
  return (
    <>
      <div className="flex flex-col items-end gap-3 sm:flex-row">
        <textarea
          aria-label="New note"
          placeholder="What was said, and what happens next"
          rows={2}
          readOnly={isPending}
          value={text}
          onChange={({ target }) => write({ text: target.value })}
          className="control field-sizing-content max-h-80 min-h-18 min-w-0"
        />
        <ActionButton busy={isPending || !text.trim()} onClick={() => mutate()}>
          Add Note
        </ActionButton>
      </div>
      <ol aria-live="polite">
        {newestFirst.map((note) => (
          <LeadNote key={note.id} leadId={lead.id} note={note} />
        ))}
      </ol>
    </>
  );
}
