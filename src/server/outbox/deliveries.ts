// The outbox as staff see it.
import { type SelectQueryBuilder, sql } from "kysely";
import type { Delivery } from "~/api/outbox";
import { type DeliveryState, messageKinds } from "~/domain/messages";
import type { Config } from "../config/config";
import { countRows, type Listing, newestFirst } from "../db/listing";
import type { Database, Tables } from "../db/tables";
import { dueNow } from "./queue";

const undelivered: DeliveryState[] = ["waiting", "failed"];

function selectDeliveries(db: Database): SelectQueryBuilder<Tables, "outbox", Delivery> {
  return db
    .selectFrom("outbox")
    .select([
      "id",
      "kind",
      "state",
      "attempts",
      "last_error as lastError",
      "created_at as createdAt",
      "next_attempt_at as nextAttemptAt",
      "finished_at as finishedAt",
      "lead_id as leadId",
      sql<string | null>`(select reference from leads where leads.id = outbox.lead_id)`.as("leadReference"),
    ]);
}

export async function deliveriesOfLeads(db: Database, leadIds: string[]): Promise<Delivery[]> {
  const rows = leadIds.length > 0 ? await selectDeliveries(db).where("lead_id", "in", leadIds).execute() : [];
  return rows.sort((a, b) => messageKinds.indexOf(a.kind) - messageKinds.indexOf(b.kind));
}

export async function latestDeliveries(db: Database): Promise<Delivery[]> {
  return [
    ...(await selectDeliveries(db).where("state", "in", undelivered).orderBy("created_at", "desc").limit(50).execute()),
    ...(await selectDeliveries(db)
      .where("finished_at", "is not", null)
      .where("state", "!=", "failed")
      .orderBy("finished_at", "desc")
      .limit(20)
      .execute()),
  ];
}

export async function countByState(db: Database): Promise<Record<DeliveryState, number>> {
  const counts = { waiting: 0, sent: 0, saved: 0, failed: 0, skipped: 0 };
  const groups = await db
    .selectFrom("outbox")
    .select(["state", db.fn.countAll().as("count")])
    .groupBy("state")
    .execute();
  for (const { state, count } of groups) counts[state] = Number(count);
  return counts;
}

/** Mail that was only saved is undelivered too, once there is a mail server to send it to. */
function sendable({ smtpUrl }: Config): DeliveryState[] {
  return smtpUrl ? [...undelivered, "saved"] : undelivered;
}

/** Mail given up on, as to a mistyped address, is left out: staff cannot mend it, and it would keep the warning lit. */
export function countUndelivered(db: Database, config: Config): Promise<number> {
  return countRows(
    db
      .selectFrom("outbox")
      .where("state", "in", sendable(config))
      .where(
        sql<boolean>`(state = 'saved' or last_error is not null and (next_attempt_at is not null or kind = 'webhook'))`,
      ),
  );
}

export function deliveryListing(db: Database, state?: DeliveryState): Listing<Delivery> {
  const matching = state ? selectDeliveries(db).where("state", "=", state) : selectDeliveries(db);
  return {
    count: () => countRows(matching.clearSelect()),
    read: (limit, after) => newestFirst(matching, "created_at", limit, after).execute(),
    positionOf: ({ createdAt, id }) => ({ time: createdAt, id }),
  };
}

/** Puts a message at the head of the queue. Mail that was only saved can be sent once a mail server is set. */
export async function retryDelivery(db: Database, id: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("outbox")
    .set(dueNow())
    .where("id", "=", id)
    .where("state", "in", [...undelivered, "saved"])
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function retryAll(db: Database, config: Config): Promise<number> {
  const { numUpdatedRows } = await db
    .updateTable("outbox")
    .set(dueNow())
    .where("state", "in", sendable(config))
    .executeTakeFirst();
  return Number(numUpdatedRows);
}
