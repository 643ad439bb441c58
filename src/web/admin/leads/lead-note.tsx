import { Pencil, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Note } from "~/api/lead-shapes";
import type { RequestError } from "../../client/request";
import { call } from "../data/call";
import { Field, FormDialog } from "../ui/form";
import { Time } from "../ui/time";
import { reloadLead } from "./use-lead-change";

interface LeadNoteProps {
  leadId: string;
  note: Note;
}

const actions = [
  { action: "edit", label: "Edit note", Icon: Pencil },
  { action: "delete", label: "Delete note", Icon: Trash2 },
] as const;

export function LeadNote({ leadId, note }: LeadNoteProps): ReactElement {
  // `seen` is the note that the person saw, whatever has been loaded since. A refusal quotes the newer one.
  const [open, setOpen] = useState<{ action: "edit" | "delete"; seen?: Note }>();
  const { text: was, version } = open?.seen ?? note;
  const params = { id: leadId, noteId: note.id };
  function close(): void {
    setOpen(undefined);
    reloadLead(leadId);
  }
  function catchUp(error: RequestError): never {
    if (error.status === 409) {
      setOpen((now) => now && { action: now.action });
      reloadLead(leadId);
    }
    throw error;
  }
  return (
    <li className="mt-4 flex items-start border-l-2 border-line pl-4">
      <div className="min-w-0 grow">
        <p className="text-[0.8125rem] text-muted">
          {note.by && `${note.by} · `}
          <Time at={note.createdAt} />
        </p>
        <p className="whitespace-pre-wrap wrap-anywhere">{note.text}</p>
      </div>
      {actions.map(({ action, label, Icon }) => (
        <button
          key={action}
          type="button"
          aria-label={label}
          title={label}
          onClick={() => setOpen({ action, seen: note })}
          className="grid size-11 shrink-0 place-items-center text-muted hover:text-strong"
        >
          <Icon size={17} />
        </button>
      ))}
      {open?.action === "edit" && (
        <FormDialog
          title="Edit this note"
          button="Save Note"
          onClose={close}
          submit={(field) =>
            call("PATCH /api/admin/leads/:id/notes/:noteId", { params, body: { text: field("text"), was } }).catch(
              catchUp,
            )
          }
        >
          <Field label="Note" name="text" rows={5} required defaultValue={was} />
        </FormDialog>
      )}
      {open?.action === "delete" && (
        <FormDialog
          title="Delete this note?"
          button="Delete Note"
          look="danger"
          onClose={close}
          submit={() =>
            call("DELETE /api/admin/leads/:id/notes/:noteId", { params, query: { version } }).catch(catchUp)
          }
        >
          <p className="text-muted">This cannot be undone.</p>
        </FormDialog>
      )}
    </li>
  );
}
