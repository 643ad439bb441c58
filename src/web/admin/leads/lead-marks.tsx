import type { ReactElement } from "react";
import type { ListedLead } from "~/api/lead-shapes";
import { readableDay } from "~/domain/calendar";
import { type LeadStatus, openStatuses, statusLabel } from "~/domain/leads/lead";
import { isFollowUpDue, isOverdue } from "~/domain/leads/overdue";
import { counted } from "~/domain/wording";
import { deadlinesNow } from "../office-time";
import { Badge, type Tone } from "../ui/badge";

const tones: Record<LeadStatus, Tone> = {
  new: "signal",
  contacted: "info",
  qualified: "info",
  proposal: "info",
  won: "good",
  lost: "plain",
  spam: "plain",
};

interface LeadMarksProps {
  lead: ListedLead;
  namesForm?: boolean;
  namesStatus?: boolean;
  className?: string;
}

/** A lead's status, and whatever about it needs attention. */
export function LeadMarks({
  lead,
  namesForm = lead.kind === "form",
  namesStatus = true,
  className = "",
}: LeadMarksProps): ReactElement {
  const deadlines = deadlinesNow();
  const undelivered = lead.deliveries.some(
    ({ state, lastError }) => state === "failed" || (state === "waiting" && lastError),
  );
  return (
    <p className={`flex flex-wrap gap-1.5 ${className}`}>
      {lead.urgent && <Badge tone="alarm">Urgent</Badge>}
      {namesStatus && <Badge tone={tones[lead.status]}>{statusLabel(lead.status)}</Badge>}
      {lead.waitingSince && lead.status !== "spam" && <Badge tone="signal">Waiting for us</Badge>}
      {isOverdue(lead, deadlines) && <Badge tone="bad">Overdue</Badge>}
      {namesForm && !lead.entered && <Badge tone="plain">{lead.formTitle}</Badge>}
      {lead.score !== undefined && (
        <Badge tone="info">
          Score {lead.score} of {lead.outOf}
        </Badge>
      )}
      {lead.followUpOn && openStatuses.includes(lead.status) && (
        <Badge tone={isFollowUpDue(lead, deadlines) ? "bad" : "plain"}>Due {readableDay(lead.followUpOn)}</Badge>
      )}
      {lead.assigneeName && (
        <Badge tone="plain">
          <span className="sr-only">Assigned to </span>
          {lead.assigneeName}
        </Badge>
      )}
      {lead.preferredTimes && !lead.meeting && openStatuses.includes(lead.status) && (
        <Badge tone="info">Asks to meet</Badge>
      )}
      {lead.attachments.length > 0 && <Badge tone="plain">{counted(lead.attachments.length, "file")}</Badge>}
      {lead.corrects && <Badge tone="plain">Correction</Badge>}
      {lead.bouncedAt && <Badge tone="bad">Bounced</Badge>}
      {undelivered && <Badge tone="bad">Undelivered</Badge>}
      {!lead.captchaVerified && <Badge tone="plain">Unverified</Badge>}
    </p>
  );
}
