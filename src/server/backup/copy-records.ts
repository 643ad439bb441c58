import { liftTimeLimits } from "../db/postgres";
import { tablesThatAre } from "../db/table-classes";
import type { Database, Tables } from "../db/tables";

const batchSize = 500;
/** For tables whose rows are large. */
const smallBatches: Partial<Record<keyof Tables, number>> = {
  file_chunks: 16,
  documents: 16,
  revisions: 16,
  import_items: 16,
  messages: 50,
};

export interface RecordCounts {
  leads: number;
  notes: number;
  subscribers: number;
}

export async function countRecords(db: Database): Promise<RecordCounts> {
  const count = async (table: keyof RecordCounts): Promise<number> =>
    Number((await db.selectFrom(table).select(db.fn.countAll().as("count")).executeTakeFirstOrThrow()).count);
  return { leads: await count("leads"), notes: await count("notes"), subscribers: await count("subscribers") };
}

export function describeRecords(counts: RecordCounts): string {
  return Object.entries(counts)
    .map(([name, count]) => `${count} ${count === 1 ? name.slice(0, -1) : name}`)
    .join(", ");
}

interface CopyOptions {
  /** Leaves the tables of access as they are. */
  keepAccess?: boolean;
  /** Changes each row on its way. */
  adapt?<Row extends object>(row: Row): Row;
}

/** Replaces the records of one database with those of another, of either kind, a batch at a time. */
export async function copyRecords(
  from: Database,
  to: Database,
  { keepAccess, adapt = (row) => row }: CopyOptions = {},
): Promise<void> {
  for (const db of [from, to]) await liftTimeLimits(db);
  const replaced = tablesThatAre("copied", keepAccess ? "copied" : "access");
  for (const table of [...tablesThatAre("recounted"), ...replaced.toReversed()]) await to.deleteFrom(table).execute();
  for (const table of [...replaced, ...tablesThatAre("merged")]) {
    for (let lastId: string | undefined = ""; lastId !== undefined; ) {
      const rows = await from
        .selectFrom(table)
        .selectAll()
        .where("id", ">", lastId)
        .orderBy("id")
        .limit(smallBatches[table] ?? batchSize)
        .execute();
      if (rows.length > 0)
        await to
          .insertInto(table)
          .values(rows.map(adapt))
          .onConflict((conflict) => conflict.column("id").doNothing())
          .execute();
      lastId = (rows as { id: string }[]).at(-1)?.id;
    }
  }
  const counted = to
    .selectFrom("leads")
    .select(["kind", "status", to.fn.countAll().as("count")])
    .groupBy(["kind", "status"]);
  await to.insertInto("lead_counts").columns(["kind", "status", "count"]).expression(counted).execute();
}
