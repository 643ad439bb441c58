import { Trash2, UserX } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { LeadDetail } from "~/api/lead-shapes";
import { senderOf, upcomingMeeting } from "~/domain/leads/lead";
import { namedTime } from "~/domain/named-time";
import { pageData } from "../../client/island-data";
import type { ToastMessage } from "../../client/toast";
import { call } from "../data/call";
import { adjustLocation } from "../desk-location";
import { reloadLead } from "../leads/use-lead-change";
import { ActionButton } from "../ui/action-button";
import { ConfirmRemoval } from "./confirm-removal";
import { EraseDialog } from "./erase-dialog";

async function deleteLead(
  { id, reference, version, changedAt }: LeadDetail,
  cancelMeeting: string,
): Promise<ToastMessage> {
  const query = { version: String(version), seenUpTo: changedAt, cancelMeeting: cancelMeeting || "false" };
  await call("DELETE /api/admin/leads/:id", { params: { id }, query }).catch((error) => {
    reloadLead(id);
    throw error;
  });
  adjustLocation({ lead: undefined });
  return {
    title: "Lead Deleted",
    description: `${reference} and its notes are gone.${cancelMeeting && " Its meeting is canceled."}`,
  };
}

export function RemoveLead({ lead }: { lead: LeadDetail }): ReactElement {
  const [asking, setAsking] = useState<"delete" | "erase">();
  const { name, email } = senderOf(lead);
  const meetingAt = upcomingMeeting(lead);
  const close = (): void => setAsking(undefined);
  return (
    <div className="flex flex-wrap gap-3">
      <ActionButton icon={Trash2} onClick={() => setAsking("delete")}>
        Delete Lead
      </ActionButton>
      {email && (
        <ActionButton icon={UserX} onClick={() => setAsking("erase")}>
          Erase This Address
        </ActionButton>
      )}
      {asking === "delete" && (
        <ConfirmRemoval
          title={`Delete the lead from ${name}?`}
          confirmLabel="Delete Lead"
          remove={(field) => deleteLead(lead, field("cancelMeeting"))}
          onClose={close}
        >
          <p className="text-muted">
            This removes {lead.reference} with its files, its notes and any queued or saved mail. It cannot be undone.
          </p>
          {meetingAt && (
            <label className="choice">
              <input type="checkbox" name="cancelMeeting" value="true" defaultChecked />
              First cancel the meeting on {namedTime(meetingAt, pageData.company.timeZone)}, and mail the cancellation
            </label>
          )}
        </ConfirmRemoval>
      )}
      {asking === "erase" && <EraseDialog email={email} onClose={close} />}
    </div>
  );
}
