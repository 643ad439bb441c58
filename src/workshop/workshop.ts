import { type ChildProcess, fork } from "node:child_process";
import { createHash } from "node:crypto";
import { serialize } from "node:v8";
import { LRUCache } from "lru-cache";
import { hasShare } from "~/domain/fair-share";
import type { InputOf, JobName, Order, Outcome, ResultOf } from "./jobs";

// The build puts the process's entry beside the server's. Tests use it too, since tsx takes seconds to load the source.
const built = import.meta.env.MODE === "test" ? "../../dist/server/workshop-process.js" : "workshop-process.js";
const [entry, execArgv] =
  import.meta.env.MODE === "development" ? ["workshop-process.ts", ["--import", "tsx"]] : [built, []];

const usualLimits = { jobMs: 60_000, idleMs: 20_000, waitingJobs: 100, keptBytes: 8 * 1024 * 1024 };

/** The site's own work and its staff's, which never waits for a visitor's. */
const staff = "staff";

interface Waiting {
  sender: string;
  /** The lowest goes next: staff's, and then that of whoever had the fewest jobs waiting. */
  rank: number;
  start(): void;
  made: Promise<object>;
}

/**
 * Runs jobs one at a time in a child process, which lives only while there is work. So their libraries take none of
 * the server's memory, and a crash in one costs a single file. Results are kept by a hash of the input; failures never.
 */
export class Workshop {
  private readonly limits: typeof usualLimits;
  private readonly kept: LRUCache<string, object>;
  private readonly waiting = new Map<string, Waiting>();
  private child?: ChildProcess;
  private idleTimer?: NodeJS.Timeout;
  closed = false;

  constructor(limits: Partial<typeof usualLimits> = {}) {
    this.limits = { ...usualLimits, ...limits };
    this.kept = new LRUCache({ maxSize: this.limits.keptBytes, sizeCalculation: (result) => serialize(result).length });
  }

  /** Callers with the same input share one result, so none may change it. `sender` is a visitor's network. */
  async make<Name extends JobName>(name: Name, input: InputOf<Name>, sender = staff): Promise<ResultOf<Name>> {
    const order = { name, input };
    const key = createHash("sha256").update(serialize(order)).digest("base64");
    return (await (this.kept.get(key) ?? this.enqueue(key, order, sender))) as ResultOf<Name>;
  }

  /** Jobs that are not yet done fail. */
  close(): void {
    this.closed = true;
    this.endChild();
  }

  private enqueue(key: string, order: Order, sender: string): Promise<object> {
    const senders = [...this.waiting.values()].map((job) => job.sender);
    const own = senders.filter((other) => other === sender).length;
    const rank = sender === staff ? -1 : own;
    const twin = this.waiting.get(key);
    if (twin) {
      twin.rank = Math.min(twin.rank, rank);
      return twin.made;
    }
    if (!hasShare(this.limits.waitingJobs, sender === staff ? own : senders.length, new Set(senders), sender))
      throw new Error("Too many jobs are waiting.");
    let start = (): void => {};
    const made = new Promise<void>((resolve) => {
      start = resolve;
    })
      .then(async () => {
        const result = await this.run(order);
        this.kept.set(key, result);
        return result;
      })
      .finally(() => {
        this.waiting.delete(key);
        [...this.waiting.values()].sort((a, b) => a.rank - b.rank)[0]?.start();
      });
    this.waiting.set(key, { sender, rank, start, made });
    if (senders.length === 0) start();
    return made;
  }

  private async run(order: Order): Promise<object> {
    if (this.closed) throw new Error("The workshop is closed.");
    clearTimeout(this.idleTimer);
    try {
      const outcome = await this.ask(this.child ?? this.startChild(), order);
      if ("error" in outcome) throw outcome.error;
      return outcome.result;
    } finally {
      this.idleTimer = setTimeout(() => this.endChild(), this.limits.idleMs).unref();
    }
  }

  private ask(child: ChildProcess, order: Order): Promise<Outcome> {
    return new Promise((resolve) => {
      const finish = (outcome: Outcome): void => {
        clearTimeout(timer);
        child.off("message", finish).off("exit", onExit).off("error", giveUp);
        resolve(outcome);
      };
      const giveUp = (error: Error): void => {
        this.endChild();
        finish({ error });
      };
      const onExit = (code: number | null, signal: string | null): void =>
        giveUp(new Error(`The workshop's process ended (${signal ?? code}) during ${order.name}.`));
      const timer = setTimeout(() => giveUp(new Error(`${order.name} took too long.`)), this.limits.jobMs);
      child.on("message", finish).on("exit", onExit).on("error", giveUp);
      try {
        child.send(order);
      } catch (error) {
        giveUp(error as Error);
      }
    });
  }

  private startChild(): ChildProcess {
    const child = fork(new URL(entry, import.meta.url), {
      execArgv,
      // biome-ignore lint/style/noProcessEnv: without this, each of sharp's threads keeps the memory that it has freed.
      env: { MALLOC_ARENA_MAX: "1", ...process.env },
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const forget = (): void => {
      if (this.child === child) this.endChild();
    };
    this.child = child.on("exit", forget).on("error", forget);
    return child;
  }

  private endChild(): void {
    const { child } = this;
    this.child = undefined;
    // One that could not be started has no id.
    if (child?.pid) child.kill("SIGKILL");
  }
}
