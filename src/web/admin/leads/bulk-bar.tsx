import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useId, useState } from "react";
import type { Written } from "~/api";
import { leadStatuses, statusLabel } from "~/domain/leads/lead";
import { limits } from "~/domain/limits";
import { counted, numeral } from "~/domain/wording";
import { showToast } from "../../client/toast";
import { call } from "../data/call";
import { assigneesQuery } from "../data/queries";
import { queryClient, refreshDesk } from "../data/query-client";
import { reasonOf } from "../data/reason";
import { useDeskLocation } from "../desk-location";
import { ActionButton } from "../ui/action-button";
import { Field, FormDialog } from "../ui/form";
import { LoadState } from "../ui/load-state";
import { Modal } from "../ui/modal";
import type { Chosen, ChosenLead, Selection } from "./selection";

const actions = ["Assign", "Set Status", "Delete"] as const;
type Action = (typeof actions)[number];
type BulkChange = Omit<Written<"POST /api/admin/leads/bulk", "body">, "leads">;

interface BulkDialogProps {
  action: Action;
  selection: Selection;
  onClose(): void;
}

const leftAlone = (count: number): string => `${counted(count, "lead")} that had changed since you loaded the list.`;

/** The list shows no notes, so they are shown here before they go. */
function DoomedNotes({ leads }: { leads: ChosenLead[] }): ReactElement {
  return (
    <section
      aria-label="Their notes"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
      tabIndex={0}
      className="grid max-h-64 gap-3 overflow-y-auto rounded-md bg-paper px-4 py-3 wrap-anywhere empty:hidden"
    >
      {leads.flatMap(({ name, notes = [] }) =>
        notes.map(({ id, by, text }) => (
          <p key={id} className="whitespace-pre-wrap">
            <span className="block text-[0.8125rem] text-muted">
              {by ?? "Staff"}, on {name}
            </span>
            {text}
          </p>
        )),
      )}
    </section>
  );
}

/** The leads are read as the dialog opens. So its title counts what is changed, and a colleague's later change stands. */
function BulkDialog({ action, selection, onClose }: BulkDialogProps): ReactElement {
  const { data: people = [] } = useQuery({ ...assigneesQuery, refetchOnMount: "always" });
  const {
    data: chosen,
    error,
    refetch,
  } = useQuery({
    queryKey: ["selection", useId()],
    queryFn: ({ signal }) => selection.read(signal),
    staleTime: "static",
    gcTime: 0,
  });
  const isSpamList = useDeskLocation().status === "spam";
  const [handled, setHandled] = useState(0);
  if (!chosen) {
    return (
      <Modal title={action} onClose={onClose}>
        <LoadState what="the selected leads" error={error} retry={() => refetch()} />
        <ActionButton onClick={onClose}>Cancel</ActionButton>
      </Modal>
    );
  }
  const leads = counted(chosen.leads.length, "lead");
  const verb = action === "Delete" ? "Deleted" : "Changed";

  async function submit({ leads: all, changed }: Chosen, field: (name: string) => string): Promise<void> {
    const changes: Record<Action, BulkChange> = {
      Assign: { assigneeId: field("assigneeId") || null },
      "Set Status": { status: field("status") },
      Delete: { remove: true },
    };
    // A new status would send a suspect's mail.
    const waiting = all
      .filter(({ spamReason }) => !spamReason || action !== "Set Status" || isSpamList)
      .map(({ id, changedAt }) => ({ id, seenUpTo: changedAt }));
    const sum = { done: 0, stale: changed };
    let failure: Error | undefined;
    try {
      while (waiting.length > 0) {
        const body = { ...changes[action], leads: waiting.splice(0, limits.leadsAtOnce), quiet: sum.done > 0 };
        const { done, stale } = await call("POST /api/admin/leads/bulk", { body });
        sum.done += done;
        sum.stale += stale;
        setHandled(sum.done + sum.stale);
      }
    } catch (error) {
      failure = error as Error;
    }
    const left = sum.stale > 0 ? ` Left ${leftAlone(sum.stale)}` : "";
    showToast({
      title: failure ? "Stopped Part Way" : `Leads ${verb}`,
      description: `${verb} ${failure ? "at least " : ""}${counted(sum.done, "lead")}.${left} ${failure ? reasonOf(failure) : ""}`,
      variant: failure || left ? "destructive" : "default",
      stays: Boolean(failure || left),
    });
    selection.setAll(false);
    queryClient.removeQueries({ queryKey: ["GET /api/admin/leads/:id"] });
    void refreshDesk();
  }

  return (
    <FormDialog
      title={action === "Set Status" ? `Set the status of ${leads}` : `${action} ${leads}`}
      button={action}
      look={action === "Delete" ? "danger" : "primary"}
      submit={(field) => submit(chosen, field)}
      onClose={onClose}
    >
      {action === "Assign" && (
        <Field
          label="Assign to"
          name="assigneeId"
          options={[...people.map(({ id, name }): [string, string] => [id, name]), ["", "Nobody"]]}
          key={people.length}
        />
      )}
      {action === "Set Status" && (
        <Field
          label="Status"
          hint="Suspected spam is changed only under the Spam filter, because restoring it sends its mail."
          name="status"
          options={leadStatuses.map((status) => [status, statusLabel(status)])}
        />
      )}
      {action === "Delete" && (
        <p className="text-muted">
          This removes them with their notes and any queued or saved mail. Meetings are canceled by mail. It cannot be
          undone.
        </p>
      )}
      {action === "Delete" && <DoomedNotes leads={chosen.leads} />}
      {chosen.changed > 0 && <p className="text-muted">This leaves out {leftAlone(chosen.changed)}</p>}
      {handled > 0 && (
        <progress
          aria-label="Progress"
          max={chosen.leads.length + chosen.changed}
          value={handled}
          className="w-full accent-ink"
        />
      )}
    </FormDialog>
  );
}

export function BulkBar({ selection }: { selection: Selection }): ReactElement {
  const [action, setAction] = useState<Action>();
  const { count, isAll, setAll } = selection;
  return (
    <div
      className={`flex flex-wrap items-center gap-x-2 border-b border-line pr-3 ${count > 0 ? "bg-sky/20 py-2" : ""}`}
    >
      <label className="flex min-h-11 grow items-center gap-3.5 pl-4.25 text-sm">
        <input
          type="checkbox"
          checked={isAll}
          onChange={({ target }) => setAll(target.checked)}
          className="size-4.5 accent-ink"
        />
        <span className="text-muted">Select all</span>
        <strong aria-live="polite">{count > 0 && `${numeral(count)} selected`}</strong>
      </label>
      {count > 0 && (
        <div className="flex gap-2 pl-3">
          {actions.map((name) => (
            <ActionButton key={name} onClick={() => setAction(name)} className="bg-white max-sm:px-3">
              {name}
            </ActionButton>
          ))}
        </div>
      )}
      {action && <BulkDialog action={action} selection={selection} onClose={() => setAction(undefined)} />}
    </div>
  );
}
