import { ArrowLeft, ArrowRight } from "lucide-react";
import { memo, type ReactElement, useEffect } from "react";
import type { ListedLead } from "~/api/lead-shapes";
import { type LeadStatus, leadStatuses, senderOf, statusLabel } from "~/domain/leads/lead";
import { worth } from "~/domain/wording";
import { showToast } from "../../client/toast";
import { type DeskLocation, linkTo } from "../desk-location";
import { LeadMarks } from "./lead-marks";
import { focusRow } from "./lead-row";
import { useLeadChange } from "./use-lead-change";

interface BoardCardProps {
  lead: ListedLead;
  place: DeskLocation;
  /** The keyboard follows the lead that was moved last. */
  moved: boolean;
  onMove(id: string): void;
}

export const BoardCard = memo(function BoardCard({ lead, place, moved, onMove }: BoardCardProps): ReactElement {
  const { name, organization } = senderOf(lead);
  const change = useLeadChange(lead);
  const at = leadStatuses.indexOf(lead.status);

  useEffect(() => {
    if (moved) focusRow(lead.id);
  }, [moved, lead.id]);

  async function move(status: LeadStatus): Promise<void> {
    onMove(lead.id);
    const isMoved = await change.mutateAsync({ status, was: { status: lead.status } }).catch(() => false);
    if (!isMoved || status !== "won") return;
    showToast({ title: "Lead Won", description: `${name} is now in the list, under Won.` });
    document.getElementById(`stage-${lead.status}`)?.focus();
  }

  const step = (status: LeadStatus | undefined, isBack: boolean): ReactElement | undefined =>
    status && (
      <button
        type="button"
        aria-label={`Move ${name} to ${statusLabel(status)}`}
        aria-disabled={change.isPending || undefined}
        onClick={() => !change.isPending && move(status)}
        className={`flex min-h-11 items-center gap-1.5 px-3 -outline-offset-2 hover:underline ${isBack ? "text-muted" : "ml-auto flex-row-reverse font-semibold text-accent"}`}
      >
        {isBack ? <ArrowLeft size={15} /> : <ArrowRight size={15} />}
        {statusLabel(status)}
      </button>
    );

  return (
    <li className="card">
      <div className="relative px-3 py-2.5 wrap-anywhere">
        <h3 className="text-base leading-snug">
          <a id={`lead-${lead.id}`} {...linkTo({ ...place, lead: lead.id })} className="card-link scroll-m-24">
            {name}
          </a>
        </h3>
        <p className="text-sm text-muted">{organization !== name && organization}</p>
        <p className="text-sm font-semibold tabular-nums">{worth(lead)}</p>
        <LeadMarks lead={lead} namesStatus={false} className="text-[0.8125rem] not-empty:mt-1.5" />
      </div>
      <div className="flex border-t border-line text-sm">
        {step(leadStatuses[at - 1], true)}
        {step(leadStatuses[at + 1], false)}
      </div>
    </li>
  );
});
