import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import type { LeadDetail } from "~/api/lead-shapes";
import { openStatuses } from "~/domain/leads/lead";
import { limits } from "~/domain/limits";
import { dollars } from "~/domain/wording";
import { assigneesQuery } from "../data/queries";
import { SavedField } from "./saved-field";
import type { LeadChanger } from "./use-lead-change";

const lostReasons = ["Price", "Chose another firm", "No budget", "No answer", "Not a fit", "Postponed"];

/** Who has the lead, when they next act, and what it is worth. */
export function LeadPlan({ lead, change }: { lead: LeadDetail; change: LeadChanger }): ReactElement {
  const { data: people = [] } = useQuery({ ...assigneesQuery, refetchOnMount: "always" });
  const { assigneeId, assigneeName } = lead;
  const choices = new Map([["", "Nobody"], ...people.map(({ id, name }) => [id, name] as const)]);
  if (assigneeId && !choices.has(assigneeId)) choices.set(assigneeId, String(assigneeName));
  const saving = (name: "assigneeId" | "followUpOn" | "lostReason" | "value" | "monthlyValue", status?: "lost") => ({
    draftName: `${lead.id}/${name}`,
    save: (text: string, was: string) =>
      change.mutateAsync({ [name]: text || null, was: { [name]: was || null, status } }),
  });
  return (
    <div className="grid grid-cols-1 gap-3 min-[24rem]:grid-cols-2 sm:gap-x-4 xl:grid-cols-4">
      <SavedField
        label="Assigned to"
        options={[...choices]}
        hint={choices.size === 1 ? "An owner adds people under Team." : undefined}
        saved={assigneeId ?? ""}
        {...saving("assigneeId")}
      />
      {openStatuses.includes(lead.status) && (
        <SavedField label="Follow up on" type="date" saved={lead.followUpOn ?? ""} {...saving("followUpOn")} />
      )}
      {lead.status === "lost" && (
        <SavedField
          label="Why it was lost"
          list="lost-reasons"
          maxLength={limits.nameLength}
          saved={lead.lostReason ?? ""}
          {...saving("lostReason", "lost")}
        />
      )}
      <SavedField
        label="One-time value"
        inputMode="decimal"
        placeholder="$"
        saved={lead.value === null ? "" : dollars(lead.value)}
        {...saving("value")}
      />
      <SavedField
        label="Monthly value"
        inputMode="decimal"
        placeholder="$"
        saved={lead.monthlyValue === null ? "" : dollars(lead.monthlyValue)}
        {...saving("monthlyValue")}
      />
      <datalist id="lost-reasons">
        {lostReasons.map((reason) => (
          <option key={reason} value={reason} />
        ))}
      </datalist>
    </div>
  );
}
