import { type MessageKind, messageKinds } from "~/domain/messages";

/** Each lane has senders of its own, so that a stuck webhook, or a visitor's slow mailbox, never delays staff mail. */
export const sendersPerLane = { staff: 3, visitors: 2, webhook: 3 } as const;
export type Lane = keyof typeof sendersPerLane;

export const laneOf: Record<MessageKind, Lane> = {
  notification: "staff",
  "held-digest": "staff",
  "urgent-notice": "staff",
  "urgent-reminder": "staff",
  "meeting-for-staff": "staff",
  "meeting-for-visitor": "visitors",
  assignment: "staff",
  "answer-notice": "staff",
  "due-digest": "staff",
  "trouble-notice": "staff",
  reply: "visitors",
  invitation: "staff",
  "password-reset": "staff",
  acknowledgement: "visitors",
  "newsletter-confirmation": "visitors",
  webhook: "webhook",
};

export function kindsIn(lane: Lane): MessageKind[] {
  return messageKinds.filter((kind) => laneOf[kind] === lane);
}
