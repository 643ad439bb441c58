// Whoever made a token or a link has seen it, so it lasts only as long as their own access does.
import { type Actor, audit } from "../audit/audit";
import type { Database } from "../db/tables";

/** The id under which the shared login acts. */
export const sharedId = "shared";

/** A link's mail shares its id. If that has not gone yet, it is no longer waited for. */
export async function endLinks(db: Database, column: "staff_id" | "made_by", values: string[]): Promise<void> {
  const links = db.selectFrom("staff_links").select("id").where(column, "in", values);
  await db.deleteFrom("outbox").where("id", "in", links).where("state", "in", ["waiting", "failed"]).execute();
  await db.deleteFrom("staff_links").where(column, "in", values).execute();
}

/** Ends what an owner or the shared login made, and what those tokens made. */
export async function endGrantsOf(db: Database, by: Actor, makerId: string): Promise<void> {
  const tokens = await db
    .deleteFrom("api_tokens")
    .where((where) => (makerId === sharedId ? where("staff_id", "is", null) : where("staff_id", "=", makerId)))
    .returning(["id", "name"])
    .execute();
  // A link from before makers were recorded may be theirs.
  await endLinks(db, "made_by", [makerId, "", ...tokens.map(({ id }) => id)]);
  for (const { name } of tokens) await audit(db, by, "team", `Ended the API token "${name}" with its maker's access`);
}
