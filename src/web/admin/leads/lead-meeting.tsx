import { type ReactElement, useState } from "react";
import type { LeadDetail } from "~/api/lead-shapes";
import { senderOf } from "~/domain/leads/lead";
import { namedTime } from "~/domain/named-time";
import { pageData } from "../../client/island-data";
import { showToast } from "../../client/toast";
import { instantOf, sortableTime } from "../office-time";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { Field, FormDialog } from "../ui/form";
import { Row } from "../ui/rows";
import { clashOf, type LeadChanger } from "./use-lead-change";

export function LeadMeeting({ lead, change }: { lead: LeadDetail; change: LeadChanger }): ReactElement {
  const { timeZone } = pageData.company;
  const [dialog, setDialog] = useState<"other" | "cancel">();
  const [clash, setClash] = useState<{ at: string; reason: string }>();
  const standing = lead.meeting?.cancelled ? undefined : lead.meeting?.at;
  const times = [...new Set([...(lead.preferredTimes ?? []), ...(standing ? [standing] : [])])].sort();
  const told = senderOf(lead).email ? "both calendars" : "your calendar alone, since the lead has no address";

  function theirTime(time: string): string | undefined {
    const theirs = namedTime(time, lead.timeZone ?? timeZone);
    return theirs === namedTime(time, timeZone) ? undefined : `For them, ${theirs}`;
  }
  async function setTo(meetingAt: string | null, ifFree = true): Promise<void> {
    if (meetingAt === standing) return;
    try {
      await change.mutateAsync({ meetingAt, ifFree });
    } catch (error) {
      const reason = clashOf(error);
      if (!reason || !meetingAt) throw error;
      return setClash({ at: meetingAt, reason });
    }
    showToast({
      title: meetingAt ? "Meeting Confirmed" : "Meeting Canceled",
      description: `Mail is queued for ${told}.`,
    });
  }

  return (
    <>
      <ul className="not-empty:mb-3">
        {times.map((time) => (
          <Row
            key={time}
            title={
              <>
                {namedTime(time, timeZone)} {time === standing && <Badge tone="good">Confirmed</Badge>}
              </>
            }
            detail={theirTime(time)}
          >
            {time === standing ? (
              <ActionButton onClick={() => setDialog("cancel")}>Cancel Meeting</ActionButton>
            ) : Date.parse(time) < Date.now() ? (
              <Badge tone="plain">Passed</Badge>
            ) : (
              // The change shows its own failure.
              <ActionButton busy={change.isPending} onClick={() => setTo(time).catch(() => {})}>
                {standing ? "Move Here" : "Confirm"}
              </ActionButton>
            )}
          </Row>
        ))}
      </ul>
      <ActionButton onClick={() => setDialog("other")}>
        {times.length > 0 ? "Choose Another Time" : "Set a Meeting"}
      </ActionButton>
      {dialog === "other" && (
        <FormDialog
          title="Set the meeting's time"
          button="Send Invitations"
          onClose={() => setDialog(undefined)}
          submit={(field) => setTo(instantOf(field("at")))}
        >
          <Field
            label="Date and time"
            name="at"
            type="datetime-local"
            required
            min={sortableTime(Date.now()).replace(" ", "T")}
            hint={`On the office clock. The invitation goes to ${told}.`}
          />
        </FormDialog>
      )}
      {clash && !dialog && (
        <FormDialog
          title="That time is taken"
          button="Confirm Anyway"
          onClose={() => setClash(undefined)}
          submit={() => setTo(clash.at, false)}
        >
          <p className="font-semibold">{namedTime(clash.at, timeZone)}</p>
          <p className="text-muted">{clash.reason} No invitation has been sent.</p>
        </FormDialog>
      )}
      {dialog === "cancel" && (
        <FormDialog
          title="Cancel this meeting?"
          button="Send Cancellation"
          look="danger"
          onClose={() => setDialog(undefined)}
          submit={() => setTo(null)}
        >
          <p className="text-muted">The cancellation goes to {told}.</p>
        </FormDialog>
      )}
    </>
  );
}
