export type Lane = "staff" | "visitors" | "webhook";

/** Every kind of outbox message, in the order in which the desk lists them, and whom it is for. */
export const laneOf = {
  notification: "staff",
  acknowledgement: "visitors",
  webhook: "webhook",
  "newsletter-confirmation": "visitors",
  "held-digest": "staff",
  "urgent-notice": "staff",
  "urgent-reminder": "staff",
  "meeting-for-visitor": "visitors",
  "meeting-for-staff": "staff",
  assignment: "staff",
  "answer-notice": "staff",
  "due-digest": "staff",
  "trouble-notice": "staff",
  reply: "visitors",
  invitation: "staff",
  "password-reset": "staff",
} satisfies Record<string, Lane>;
export type MessageKind = keyof typeof laneOf;
export const messageKinds = Object.keys(laneOf) as MessageKind[];

export const kindsIn = (lane: Lane): MessageKind[] => messageKinds.filter((kind) => laneOf[kind] === lane);

/**
 * `saved` is mail written to this server's mailbox because no mail server is set. `skipped` is mail that was not
 * sent on purpose, for the reason in `lastError`. A `failed` message with a `nextAttemptAt` is still being tried.
 */
export const deliveryStates = ["waiting", "failed", "sent", "saved", "skipped"] as const;
export type DeliveryState = (typeof deliveryStates)[number];
