import { setTimeout as delay, setImmediate as nextTurn } from "node:timers/promises";
import type { FastifyBaseLogger } from "fastify";
import { type Lane, laneOf } from "~/domain/messages";
import type { Database, OutboxRow } from "../db/tables";
import { reasonOf } from "../owner-error";
import { second, timeFromNow } from "../time";
import { BackOff } from "./back-off";
import { claim, leaseMs, makeAllDue, release, renew } from "./leases";
import { type Outcome, settledState } from "./outcome";

/** Each lane has senders of its own, so that a stuck webhook, or a visitor's slow mailbox, never delays staff mail. */
const sendersPerLane: Record<Lane, number> = { staff: 3, visitors: 2, webhook: 3 };
const pollMs = second;
const stopGraceMs = 5 * second;

export class OutboxWorker {
  private readonly senders = new Map<Promise<void>, Lane>();
  private readonly held = new Set<OutboxRow>();
  /** Sent, but the database would not take the record of it. Its next attempt only makes that record. */
  private readonly unrecorded = new Set<string>();
  private poll?: NodeJS.Timeout;
  private troubled = false;

  private readonly backOff: BackOff;

  constructor(
    private readonly context: { db: Database; log: FastifyBaseLogger },
    private readonly deliver: (message: OutboxRow) => Promise<Outcome>,
  ) {
    this.backOff = new BackOff(context.db);
  }

  async start(): Promise<void> {
    await makeAllDue(this.context.db).catch((error: unknown) => this.report(error));
    this.poll = setInterval(() => this.wake(), pollMs);
    this.wake();
  }

  wake(): void {
    for (const lane of Object.keys(sendersPerLane) as Lane[]) this.addSender(lane);
  }

  /** Gives sends in progress a moment to finish, and hands back those that do not. */
  async stop(): Promise<void> {
    clearInterval(this.poll);
    this.poll = undefined;
    await Promise.race([Promise.all(this.senders.keys()), delay(stopGraceMs, undefined, { ref: false })]);
    await Promise.allSettled([...this.held].map((message) => release(this.context.db, message, {})));
  }

  private addSender(lane: Lane): void {
    const busy = [...this.senders.values()].filter((other) => other === lane).length;
    if (!this.poll || busy >= sendersPerLane[lane]) return;
    const sender: Promise<void> = this.drain(lane)
      .catch((error: unknown) => this.report(error))
      .finally(() => this.senders.delete(sender));
    this.senders.set(sender, lane);
  }

  private async drain(lane: Lane): Promise<void> {
    // The visitor's reply leaves first.
    await nextTurn();
    while (this.poll) {
      const message = await claim(this.context.db, lane);
      if (!message) return;
      this.troubled = false;
      this.addSender(lane);
      await this.attempt(message);
    }
  }

  private async attempt(message: OutboxRow): Promise<void> {
    const { db, log } = this.context;
    const heartbeat = setInterval(
      () => renew(db, message).catch((error: unknown) => this.report(error)),
      leaseMs / 3,
    ).unref();
    this.held.add(message);
    const beganAt = timeFromNow();
    const outcome: Outcome = this.unrecorded.has(message.id)
      ? { delivered: "sent" }
      : await this.deliver(message).catch((error: unknown) => ({ reason: reasonOf(error) }));
    this.held.delete(message);
    clearInterval(heartbeat);

    const state = settledState(message, outcome);
    if (state.state === "sent") this.unrecorded.add(message.id);
    await release(db, message, state);
    this.unrecorded.delete(message.id);
    if (laneOf[message.kind] !== "webhook") await this.backOff.after(outcome, beganAt);
    // The reason stays in the database: a mail server's reply can quote an address.
    log["reason" in outcome ? "warn" : "info"](
      { messageId: message.id, kind: message.kind, state: state.state, attempts: state.attempts },
      "delivery attempted",
    );
  }

  /** Logs once for each spell without a database, not once a second. */
  private report(error: unknown): void {
    if (!this.troubled) this.context.log.error({ err: error }, "outbox cannot use the database");
    this.troubled = true;
  }
}
