export const messageKinds = [
  "notification",
  "acknowledgement",
  "webhook",
  "newsletter-confirmation",
  "held-digest",
  "urgent-notice",
  "urgent-reminder",
  "meeting-for-visitor",
  "meeting-for-staff",
  "assignment",
  "answer-notice",
  "due-digest",
  "trouble-notice",
  "reply",
  "invitation",
  "password-reset",
] as const;
export type MessageKind = (typeof messageKinds)[number];

/**
 * `saved` is mail written to this server's mailbox because no mail server is set. `skipped` is mail that was not
 * sent on purpose, for the reason in `lastError`. A `failed` message with a `nextAttemptAt` is still being tried.
 */
export const deliveryStates = ["waiting", "failed", "sent", "saved", "skipped"] as const;
export type DeliveryState = (typeof deliveryStates)[number];
