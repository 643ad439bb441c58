import { useMutation } from "@tanstack/react-query";
import { FileText, Phone, Reply } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { LeadDetail } from "~/api/lead-shapes";
import { senderOf } from "~/domain/leads/lead";
import { readDollars, readMonthlyDollars } from "~/domain/leads/typed-values";
import { request } from "../../client/request";
import { showToast } from "../../client/toast";
import { urlOf } from "../data/call";
import { download } from "../data/download";
import { leadQuery } from "../data/queries";
import { queryClient } from "../data/query-client";
import { ActionButton } from "../ui/action-button";
import { readDraft } from "./note-drafts";
import { ReplyDialog } from "./reply-dialog";

export function LeadActions({ lead }: { lead: LeadDetail }): ReactElement {
  const { email } = senderOf(lead);
  const [replying, setReplying] = useState(false);
  const proposal = useMutation({
    meta: { failure: "No Proposal" },
    // Behind any change still on its way, such as the value that was just typed.
    scope: { id: lead.id },
    async mutationFn() {
      const stored = queryClient.getQueryData<LeadDetail>(leadQuery(lead.id).queryKey);
      for (const [field, read] of [
        ["value", readDollars],
        ["monthlyValue", readMonthlyDollars],
      ] as const) {
        const typed = readDraft<{ text: string }>(`${lead.id}/${field}`);
        if (typed && read(typed.text) !== stored?.[field])
          throw new Error(`The value “${typed.text}” is not saved, so the price would be wrong. Save the value first.`);
      }
      const response = await request(urlOf("GET /api/admin/leads/:id/proposal", { params: { id: lead.id } }));
      download(await response.blob(), `proposal-${lead.reference}.docx`);
    },
    onSuccess: () =>
      showToast({
        title: "Proposal Drafted",
        description: "Its price is the lead's value. Finish it in Word, then attach it to a reply.",
        stays: true,
      }),
  });
  return (
    <div className="flex flex-wrap gap-3 max-sm:w-full max-sm:*:grow">
      {email && (
        <ActionButton look="primary" icon={Reply} onClick={() => setReplying(true)}>
          Reply
        </ActionButton>
      )}
      {lead.phoneHref && (
        <a href={lead.phoneHref} className="button button-quiet button-small">
          <Phone size={17} /> Call
        </a>
      )}
      <ActionButton icon={FileText} busy={proposal.isPending} onClick={() => proposal.mutate()}>
        Draft Proposal
      </ActionButton>
      {replying && <ReplyDialog lead={lead} onClose={() => setReplying(false)} />}
    </div>
  );
}
