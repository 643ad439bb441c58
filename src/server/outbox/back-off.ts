import { cleanText } from "~/domain/leads/plain-text";
import { kindsIn } from "~/domain/messages";
import type { Database } from "../db/tables";
import { minute, second, timeFromNow } from "../time";
import type { Outcome } from "./outcome";

const shortestMs = 5 * second;
const longestMs = 5 * minute;
/** When the wait ends, staff mail has the server's allowance to itself for this long. */
const headStartsMs = [
  ["staff", 0],
  ["visitors", 2 * second],
] as const;

/** Makes all queued mail wait while the mail server turns everything away. The wait is stored, so instances share it. */
export class BackOff {
  private failingSince?: number;

  constructor(private readonly db: Database) {}

  /** Mail asked for after the attempt began is not held: each new lead and each Retry gets a try of its own. */
  async after(outcome: Outcome, beganAt: string): Promise<void> {
    if ("delivered" in outcome) this.failingSince = undefined;
    if (!("reason" in outcome) || !outcome.stopsAllMail) return;
    this.failingSince ??= Date.now();
    const waitMs = Math.min(longestMs, Math.max(shortestMs, (Date.now() - this.failingSince) / 2));
    for (const [lane, headStartMs] of headStartsMs) {
      const until = timeFromNow(waitMs + headStartMs);
      await this.db
        .updateTable("outbox")
        .set({ next_attempt_at: until, last_error: cleanText(outcome.reason) })
        .where("kind", "in", kindsIn(lane))
        // Senders fail side by side, and need not each rewrite the whole queue.
        .where("next_attempt_at", "<", timeFromNow(waitMs / 2))
        .where("asked_at", "<=", beganAt)
        .where("lease_id", "is", null)
        .execute();
    }
  }
}
