// The record that owners read. It never holds a lead's text or address, so erasure need not reach it.
import { randomUUID } from "node:crypto";
import type { AuditEntry } from "~/api/team";
import type { AuditKind } from "~/domain/staff";
import { countRows, type Listing, newestFirst } from "../db/listing";
import type { Database } from "../db/tables";
import { timeFromNow } from "../time";

/** Whoever does something that is recorded. */
export interface Actor {
  name: string;
}

export const operator: Actor = { name: "The server's operator" };

/** Call this in the transaction that makes the change. */
export async function audit(db: Database, by: Actor, kind: AuditKind, text: string): Promise<void> {
  await db.insertInto("audit").values({ id: randomUUID(), at: timeFromNow(), author: by.name, kind, text }).execute();
}

export function auditListing(db: Database, kind?: AuditKind): Listing<AuditEntry> {
  const matching = kind ? db.selectFrom("audit").where("kind", "=", kind) : db.selectFrom("audit");
  return {
    count: () => countRows(matching),
    read: (limit, after) =>
      newestFirst(matching.select(["id", "at", "author as by", "kind", "text"]), "at", limit, after).execute(),
    positionOf: ({ at, id }) => ({ time: at, id }),
  };
}
