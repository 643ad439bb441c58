import { cleanText } from "~/domain/leads/plain-text";
import { laneOf } from "~/domain/messages";
import type { OutboxRow } from "../db/tables";
import { day, hour, minute, second, timeFromNow } from "../time";
import { skipped } from "./queue";

export interface Failure {
  reason: string;
  /** The receiver said no, and will go on saying it until someone changes something. */
  refused?: boolean;
  /** The receiver asked not to be tried again. */
  final?: boolean;
  /** The mail server is down, refuses our login or has reached a limit, so other mail would fare no better. */
  stopsAllMail?: boolean;
  retryAfterMs?: number;
  /** Recipients that did take this attempt. */
  accepted?: string[];
}

/** How one attempt ended. */
export type Outcome = { delivered: "sent" | "saved" } | Failure | { skipped: string };

const waits = [5 * second, 15 * second, 30 * second, minute, 2 * minute, 5 * minute, 15 * minute, 30 * minute, hour];
const patienceMs = 4 * day;

function waitAfter(attempts: number): number {
  const wait = waits[attempts - 1] ?? hour;
  // Spread out, so that a backlog does not return all at once.
  return wait * (1 + Math.random() / 10);
}

/** What a message becomes after an attempt. Mail to staff is never given up on. */
export function settledState(message: OutboxRow, outcome: Outcome): Partial<OutboxRow> {
  const attempts = message.attempts + 1;
  if ("delivered" in outcome) {
    return { attempts, state: outcome.delivered, last_error: null, next_attempt_at: null, finished_at: timeFromNow() };
  }
  if ("skipped" in outcome) return skipped(outcome.skipped);
  const tooOld = Date.now() - Date.parse(message.asked_at) > patienceMs;
  const givenUp = laneOf[message.kind] !== "staff" && (outcome.final || tooOld);
  return {
    attempts,
    state: givenUp || outcome.refused ? "failed" : "waiting",
    last_error: cleanText(outcome.reason),
    accepted: JSON.stringify([...JSON.parse(message.accepted), ...(outcome.accepted ?? [])]),
    next_attempt_at: givenUp
      ? null
      : timeFromNow(Math.max(waitAfter(attempts), Math.min(outcome.retryAfterMs ?? 0, day))),
    finished_at: givenUp ? timeFromNow() : null,
  };
}
