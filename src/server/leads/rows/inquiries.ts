// A lead and its corrections are one inquiry. The desk lists each of them, and charts and results count one.
import { type RawBuilder, type SqlBool, sql } from "kysely";
import type { Lead } from "~/domain/leads/lead";
import type { Database } from "../../db/tables";

/** Call this in the transaction that stores the lead. */
export async function joinInquiry(transaction: Database, { id, corrects }: Lead): Promise<void> {
  if (!corrects) return;
  await transaction
    .updateTable("leads")
    .set({ inquiry_id: sql`coalesce((select inquiry_id from leads where id = ${corrects.id}), ${corrects.id})` })
    .where("id", "in", [id, corrects.id])
    .execute();
}

/** A later correction has taken this lead's place. One that is held as spam has not. */
const isReplaced = sql<SqlBool>`(inquiry_id is not null and exists (select 1 from leads as other
  where other.inquiry_id = leads.inquiry_id and other.created_at > leads.created_at and other.status != 'spam'))`;

/** Written out, so that the databases see that their index of urgent leads applies. */
export const isPressing = sql<SqlBool>`(urgent = 1 and status = 'new' and not ${isReplaced})`;

/** Leaves out all but one lead of each inquiry. The indexes hold `inquiry_id`, so other leads' rows are never read. */
function firstBy(order: RawBuilder<unknown>): RawBuilder<SqlBool> {
  return sql`(inquiry_id is null or (select id from leads as other
    where other.inquiry_id = leads.inquiry_id and other.status != 'spam' order by ${order}, id limit 1) = leads.id)`;
}

/** Staff may have worked any of them, so a win stands for the inquiry. Otherwise the latest does. */
export const standsForInquiry = firstBy(sql`status != 'won', coalesce(value, monthly_value) is null, created_at desc`);
export const waitedLeast = firstBy(sql`answer_seconds is null, answer_seconds`);
