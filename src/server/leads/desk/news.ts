import type { News } from "~/api/desk";
import { limits } from "~/domain/limits";
import { countRows } from "../../db/listing";
import type { Database } from "../../db/tables";
import { timeFromNow } from "../../time";
import type { Worker } from "./assignees";

/** The times are the server's, so a browser with a wrong clock misses nothing. */
export async function newsSince(db: Database, reader: Worker, since: string | undefined): Promise<News> {
  const at = timeFromNow();
  if (!since) return { at, leads: 0, changed: [] };
  const arrived = db.selectFrom("leads").where("created_at", ">", since).where("status", "!=", "spam");
  // Several people can share one login, so there the browser leaves out what it did itself.
  const self = reader.email ? reader.name : "";
  const changes = await db
    .selectFrom("timeline")
    .select(["lead_id as id", "at"])
    .where("at", ">", since)
    .where("author", "!=", self)
    .unionAll(
      db
        .selectFrom("notes")
        .select(["lead_id as id", "created_at as at"])
        .where("created_at", ">", since)
        .where("author", "!=", self),
    )
    .orderBy("at", "desc")
    .limit(limits.pageSize)
    .execute();
  const latest = new Map(changes.toReversed().map((change) => [change.id, change]));
  return { at, leads: await countRows(arrived), changed: [...latest.values()] };
}
