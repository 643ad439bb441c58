// Google Ads' template for conversions from clicks. It allows no other columns, and nothing personal.
import { sql } from "kysely";
import { csvRecords } from "~/domain/csv";
import { firstYearValue } from "~/domain/results";
import type { Database } from "../db/tables";
import { standsForInquiry } from "../leads/rows/inquiries";

const header = "Google Click ID,Conversion Name,Conversion Time,Conversion Value,Conversion Currency\r\n";

/** Google knows a conversion by its click, name and time, so a lead that is won again keeps the time of its first win. */
const wonAt = sql<string>`coalesce((select min(at) from timeline
  where lead_id = leads.id and timeline.kind = 'status' and text like '% to Won'), leads.created_at)`;

export async function conversionsCsv(db: Database, name: string): Promise<string> {
  const wins = await db
    .selectFrom("leads")
    .select(["source", "value", "monthly_value as monthlyValue", wonAt.as("at")])
    .where(sql<boolean>`source like '%"gclid":%'`)
    .where("status", "=", "won")
    .where("sales", "=", 1)
    .where(standsForInquiry)
    .orderBy("created_at")
    .execute();
  const records = wins.map((win) => [
    JSON.parse(win.source).gclid,
    name,
    `${win.at.slice(0, 10)} ${win.at.slice(11, 19)}+0000`,
    // Left blank, it takes the value that the conversion has in Google Ads.
    (win.value ?? win.monthlyValue) === null ? "" : firstYearValue(win).toFixed(2),
    "USD",
  ]);
  return header + csvRecords(records);
}
