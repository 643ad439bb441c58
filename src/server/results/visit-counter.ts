import { sql } from "kysely";
import { hasShare } from "~/domain/fair-share";
import { type Facet, facets, isKnownKey, otherKey } from "~/domain/results";
import { takeTurn } from "../db/site-state";
import type { Database } from "../db/tables";
import { noteReached } from "../limits/reached";

/** Anyone can make up a source or a campaign, so a day's names under each facet are an allowance. */
export const keysPerDay = 100;

/** A day's counts under one facet, each with the network that first gave its key. */
class Tally {
  readonly counts = new Map<string, { count: number; network: string }>();
  isFull = false;

  constructor(
    readonly day: string,
    readonly facet: Facet,
    /** The networks that have added a name. They are only ever in memory. */
    readonly namers = new Set<string>(),
  ) {}

  add(key: string, count: number, network: string): void {
    if (!this.counts.has(key) && !isKnownKey(this.facet, key)) {
      if (hasShare(keysPerDay, this.counts.size, this.namers, network)) this.namers.add(network);
      else [key, this.isFull] = [otherKey, true];
    }
    const entry = this.counts.get(key) ?? { count: 0, network };
    entry.count += count;
    this.counts.set(key, entry);
  }
}

async function store(db: Database, { day, facet, counts, isFull }: Tally, namers: Set<string>): Promise<Tally> {
  const merged = new Tally(day, facet, namers);
  for (const { key } of await db
    .selectFrom("visits")
    .select("key")
    .where("facet", "=", facet)
    .where("day", "=", day)
    .execute())
    merged.counts.set(key, { count: 0, network: "" });
  for (const [key, { count, network }] of counts) merged.add(key, count, network);
  if (isFull || merged.isFull) await noteReached(db, "visits");
  const rows = [...merged.counts]
    .filter(([, { count }]) => count > 0)
    .map(([key, { count }]) => ({ id: `${day} ${facet} ${key}`, day, facet, key, count }));
  await db
    .insertInto("visits")
    .values(rows)
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ count: sql`visits.count + excluded.count` }))
    .execute();
  return merged;
}

/** Counts in memory and writes in batches, so that a visit never waits for the database, nor a lead for a visit. */
export class VisitCounter {
  private waiting = new Map<string, Tally>();
  /** As last stored, for who has added a name today. */
  private stored: Tally[] = [];
  private lastWrite: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: Database) {}

  count(day: string, keys: Record<Facet, string>, network: string): void {
    for (const facet of facets) this.tally(day, facet).add(keys[facet], 1, network);
  }

  /** Resolves once all that was counted before it is stored. What cannot be stored waits for the next time. */
  flush(): Promise<void> {
    const written = this.lastWrite.then(() => this.write());
    this.lastWrite = written.catch(() => {});
    return written;
  }

  private async write(): Promise<void> {
    const tallies = [...this.waiting.values()];
    if (tallies.length === 0) return;
    this.waiting = new Map();
    try {
      this.stored = await this.db.transaction().execute(async (db) => {
        await takeTurn(db, "visitsAddedAt");
        const stored: Tally[] = [];
        for (const tally of tallies) {
          const last = this.stored.find(({ day, facet }) => day === tally.day && facet === tally.facet);
          stored.push(await store(db, tally, new Set(last?.namers)));
        }
        return stored;
      });
    } catch (error) {
      for (const { day, facet, counts } of tallies)
        for (const [key, { count, network }] of counts) this.tally(day, facet).add(key, count, network);
      throw error;
    }
  }

  private tally(day: string, facet: Facet): Tally {
    const tally = this.waiting.get(day + facet) ?? new Tally(day, facet);
    this.waiting.set(day + facet, tally);
    return tally;
  }
}
