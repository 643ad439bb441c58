import { useMutation } from "@tanstack/react-query";
import { RotateCw } from "lucide-react";
import type { ReactElement } from "react";
import type { Delivery } from "~/api/outbox";
import type { DeliveryState, MessageKind } from "~/domain/messages";
import { counted } from "~/domain/wording";
import { showToast } from "../../client/toast";
import { call } from "../data/call";
import { refreshDesk } from "../data/query-client";
import { linkTo } from "../desk-location";
import { readableTime } from "../office-time";
import { ActionButton } from "../ui/action-button";
import { Badge, type Tone } from "../ui/badge";

const kindLabels: Record<MessageKind, string> = {
  notification: "Staff notification",
  acknowledgement: "Visitor acknowledgement",
  webhook: "Webhook",
  "urgent-notice": "Notice to the urgent addresses",
  "urgent-reminder": "Reminder of an urgent lead",
  "meeting-for-visitor": "Calendar invitation to the visitor",
  "meeting-for-staff": "Calendar invitation to staff",
  assignment: "Notice to the assignee",
  "answer-notice": "Notice of their mail",
  "due-digest": "Morning digest",
  "trouble-notice": "Notice to owners",
  reply: "Reply",
  invitation: "Staff invitation",
  "password-reset": "Password reset",
  "held-digest": "Digest of held leads",
  "newsletter-confirmation": "Newsletter confirmation",
};

export const stateLooks: Record<DeliveryState, { label: string; tone: Tone; retry?: true }> = {
  waiting: { label: "Waiting", tone: "info", retry: true },
  failed: { label: "Failed", tone: "bad", retry: true },
  sent: { label: "Sent", tone: "good" },
  saved: { label: "Saved on this server", tone: "plain", retry: true },
  skipped: { label: "Skipped", tone: "plain" },
};

function progressOf({ state, attempts, lastError, createdAt, nextAttemptAt, finishedAt }: Delivery): string {
  const when = readableTime(finishedAt ?? createdAt);
  if (state === "sent" || state === "saved") return when;
  if (state === "skipped") return `${when}. ${lastError}`;
  const tried = attempts === 0 ? `Queued ${when}.` : `Tried ${counted(attempts, "time")}.`;
  return `${tried} ${nextAttemptAt ? `Next try ${readableTime(nextAttemptAt)}.` : "It will not be tried again by itself."}`;
}

/** With `linked`, it leads to its lead. */
export function DeliveryRow({ delivery, linked }: { delivery: Delivery; linked?: boolean }): ReactElement {
  const { id, kind, state, lastError, leadId, leadReference } = delivery;
  const { label, tone, retry } = stateLooks[state];
  const { mutate, isPending } = useMutation({
    meta: { failure: "Retry Failed" },
    mutationFn: () => call("POST /api/admin/outbox/:id/retry", { params: { id } }),
    onSuccess() {
      showToast({
        title: "Message Queued",
        description: "It is next in line to be sent.",
        action: { label: "Check the result", run: refreshDesk },
      });
      return refreshDesk();
    },
  });
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3">
      <div className="min-w-0 grow basis-56">
        <p className="flex flex-wrap items-center gap-x-2.5">
          <span className="font-semibold">{kindLabels[kind]}</span>
          <Badge tone={tone}>{label}</Badge>
          {linked && leadId && (
            <a {...linkTo({ lead: leadId })} className="inline-link py-0.5 font-mono text-sm">
              {leadReference}
            </a>
          )}
        </p>
        <p className="text-sm text-muted">{progressOf(delivery)}</p>
        {lastError && (state === "failed" || state === "waiting") && (
          <p className="text-sm text-danger wrap-anywhere">{lastError}</p>
        )}
      </div>
      {retry && (
        <ActionButton icon={RotateCw} busy={isPending} onClick={() => mutate()}>
          Retry<span className="sr-only"> {kindLabels[kind]}</span>
        </ActionButton>
      )}
    </li>
  );
}

export function DeliveryList({ deliveries, empty }: { deliveries: Delivery[]; empty: string }): ReactElement {
  if (deliveries.length === 0) return <p className="text-muted">{empty}</p>;
  return (
    <ul className="-my-3 divide-y divide-line">
      {deliveries.map((delivery) => (
        <DeliveryRow key={delivery.id} delivery={delivery} />
      ))}
    </ul>
  );
}
