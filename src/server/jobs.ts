// Work that the clock sets off. Every instance runs every job, so each must be safe to run twice at once.

import { publishWhatIsDue } from "./content/publishing";
import type { Context } from "./context";
import { flushErased } from "./db/database";
import { prune } from "./db/prune";
import { giveRoomBack } from "./db/sqlite-room";
import { shredDiscarded } from "./files/file-store";
import { queueDueDigests } from "./leads/mail/due-digest";
import { queueHeldDigest } from "./leads/mail/held-digest";
import { queueUrgentReminders } from "./leads/mail/urgent";
import { rederiveLeads } from "./leads/rows/rederive";
import { eraseSavedMail } from "./mail/mailbox";
import { readDueFeeds } from "./meetings/read-feeds";
import { lookForTrouble } from "./status/troubles";
import { minute, second } from "./time";
import { runImports } from "./wordpress/run-imports";

interface Job {
  name: string;
  everyMs: number;
  /** Does not run at the start. */
  waitsFirst?: true;
  run(context: Context): Promise<unknown>;
}

const jobs: Job[] = [
  {
    name: "pruning",
    everyMs: 10 * minute,
    run: async ({ db, config }) => eraseSavedMail(config.dataDir, await prune(db)),
  },
  {
    name: "finishing an erasure that was cut off",
    everyMs: minute,
    run: async ({ db, config }) => (await shredDiscarded(db)) && flushErased(db, config),
  },
  {
    name: "giving room back",
    everyMs: 5 * second,
    run: async ({ db, config }) => !config.databaseUrl && (await giveRoomBack(db)) && flushErased(db, config),
  },
  { name: "following what is published", everyMs: second / 2, run: ({ content }) => content.refresh() },
  { name: "scheduled publishing", everyMs: 2 * second, run: publishWhatIsDue },
  { name: "importing from WordPress", everyMs: second, run: runImports },
  { name: "the digest of held leads", everyMs: 5 * second, run: queueHeldDigest },
  { name: "reminders of urgent leads", everyMs: 5 * second, run: queueUrgentReminders },
  { name: "reading calendars", everyMs: second, run: readDueFeeds },
  { name: "storing visits", everyMs: 2 * second, run: ({ visits }) => visits.flush() },
  { name: "the morning digest", everyMs: 5 * second, run: queueDueDigests },
  { name: "updating what search reads", everyMs: 5 * second, run: rederiveLeads },
  // Mail that waited while the site was down gets its chance to leave.
  { name: "looking for trouble", everyMs: minute, waitsFirst: true, run: lookForTrouble },
];

/** Runs each job now and then at its interval, never overlapping itself. Answers with a function that stops them. */
export function startJobs(context: Context): () => void {
  let isStopped = false;
  const timers = jobs.map(({ name, everyMs, waitsFirst, run }) => {
    let state: "idle" | "running" | "failing" = "idle";
    async function tick(): Promise<void> {
      if (state === "running") return;
      const wasFailing = state === "failing";
      state = "running";
      try {
        await run(context);
        state = "idle";
      } catch (error) {
        // One that is cut off by the stop is finished after the next start.
        if (!wasFailing && !isStopped) context.log.error({ err: error, job: name }, "job failed");
        state = "failing";
      }
    }
    if (!waitsFirst) void tick();
    return setInterval(tick, everyMs);
  });
  return () => {
    isStopped = true;
    timers.forEach(clearInterval);
  };
}
