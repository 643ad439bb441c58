import { sql } from "kysely";
import { addDays } from "~/domain/calendar";
import { keysOf } from "~/domain/results";
import { parseConfig } from "~/server/config/config";
import { openDatabase } from "~/server/db/database";
import { VisitCounter } from "~/server/results/visit-counter";
import { sampleSources } from "./seed";

/** Adds generated visits, and gives the generated leads values and answer times. */
export async function seedResults(env: Record<string, string>, days: number) {
  const db = await openDatabase(parseConfig(env));
  const counter = new VisitCounter(db);
  for (let ago = 0; ago < days; ago++) {
    const day = addDays(new Date().toISOString().slice(0, 10), -ago);
    const busyness = (new Date(day).getUTCDay() % 6 === 0 ? 3 : 9) * (1 - ago / days / 2);
    for (const [index, source] of sampleSources.entries())
      for (let visit = 0; visit < busyness * (1 + ((index * 3 + ago) % 5) / 3); visit++)
        counter.count(day, keysOf(source), "seed");
  }
  await counter.flush();
  await db
    .updateTable("leads")
    .set({ answer_seconds: sql`length(fields) % 40 * 400` })
    .where("status", "!=", "new")
    .execute();
  await db
    .updateTable("leads")
    .set({ value: sql`(length(fields) % 30 + 3) * 500`, monthly_value: sql`nullif(length(fields) % 7, 0) * 350` })
    .where("status", "in", ["qualified", "proposal", "won"])
    .execute();
  await db.destroy();
}
