import { useMutation } from "@tanstack/react-query";
import { Check, Paperclip } from "lucide-react";
import type { ReactElement } from "react";
import type { LeadDetail, Message } from "~/api/lead-shapes";
import { canHoldMacros } from "~/domain/leads/attachments";
import { byteSize } from "~/domain/wording";
import { call } from "../data/call";
import { showFailure } from "../data/show-failure";
import { stateLooks } from "../diagnostics/delivery-list";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { Time } from "../ui/time";
import { reloadLead, showChanged } from "./use-lead-change";

function Mail({ message, lead }: { message: Message; lead: LeadDetail }): ReactElement {
  const { id, direction, from, fromName, to, subject, text, quoted, at, attachments, filesNotKept } = message;
  const delivery = lead.deliveries.find((each) => each.id === id && each.state !== "sent");
  const look = delivery && stateLooks[delivery.state];
  const side = direction === "in" ? "mr-4 border-signal bg-paper sm:mr-12" : "ml-4 border-link bg-sky/15 sm:ml-12";
  return (
    <li className={`grid grid-cols-1 gap-2 rounded-md border-l-2 px-4 py-3 wrap-anywhere ${side}`}>
      <div className="text-[0.8125rem] text-muted">
        <p className="flex flex-wrap items-baseline justify-between gap-x-3">
          <span className="text-sm font-semibold text-strong">{fromName || from}</span>
          <Time at={at} />
        </p>
        {direction === "in" && <p>From {from}</p>}
        {/* Their mail names its recipients only when someone besides us got it. */}
        {to.length > (direction === "in" ? 1 : 0) && <p>To {to.join(", ")}</p>}
        <p>
          {subject} {look && <Badge tone={look.tone}>{look.label}</Badge>}
        </p>
      </div>
      <p className="whitespace-pre-wrap">{text}</p>
      {attachments.map(({ name, size, url }) => (
        <p key={url} className="flex flex-wrap items-center gap-x-2 text-sm">
          <a href={url} download className="inline-link inline-flex min-h-8 items-center gap-1.5">
            <Paperclip size={15} className="shrink-0" /> {name}
          </a>
          <span className="text-muted">{byteSize(size)}</span>
          {direction === "in" && canHoldMacros(name) && <Badge tone="bad">Can hold macros</Badge>}
        </p>
      ))}
      {filesNotKept.length > 0 && <p className="text-sm text-danger">Only in the mailbox: {filesNotKept.join(", ")}</p>}
      {quoted && (
        <details className="text-sm text-muted">
          <summary className="cursor-pointer py-1">Quoted history</summary>
          <p className="whitespace-pre-wrap">{quoted}</p>
        </details>
      )}
    </li>
  );
}

export function LeadConversation({ lead }: { lead: LeadDetail }): ReactElement {
  const { id, version } = lead;
  const settle = useMutation({
    mutationFn: () => call("DELETE /api/admin/leads/:id/waiting", { params: { id }, query: { version } }),
    onSuccess: showChanged,
    onError(error) {
      showFailure("Lead", "Changed", error);
      reloadLead(id);
    },
  });
  return (
    <div className="grid grid-cols-1 gap-3">
      {lead.waitingSince && (
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p className="font-semibold">They are waiting for a reply.</p>
          <ActionButton icon={Check} busy={settle.isPending} onClick={() => settle.mutate()}>
            No Reply Needed
          </ActionButton>
        </div>
      )}
      <ol className="grid grid-cols-1 gap-3">
        {lead.messages.toReversed().map((message) => (
          <Mail key={message.id} message={message} lead={lead} />
        ))}
      </ol>
    </div>
  );
}
