import { randomBytes, randomUUID } from "node:crypto";
import type { Checked } from "~/api";
import { audit } from "../audit/audit";
import type { Caller } from "../auth/caller";
import { endLinks } from "../auth/grants";
import { hashSecret } from "../auth/passwords";
import type { Database } from "../db/tables";
import { Problem } from "../http/problem";
import { timeFromNow } from "../time";

export function listTokens(db: Database): Promise<Checked<"GET /api/admin/tokens", "reply">> {
  return db
    .selectFrom("api_tokens")
    .select(["id", "name", "role", "created_at as createdAt", "created_by as createdBy"])
    .orderBy("created_at")
    .execute();
}

export async function makeToken(
  database: Database,
  by: Caller,
  { name, role }: Checked<"POST /api/admin/tokens", "body">,
): Promise<{ id: string; token: string }> {
  if (by.via === "token")
    throw new Problem(403, "A token cannot make another, or revoking it would not end its access.");
  const [id, token] = [randomUUID(), `bw_${randomBytes(24).toString("hex")}`];
  await database.transaction().execute(async (db) => {
    const maker = { staff_id: by.session?.staffId, created_by: by.name, created_at: timeFromNow() };
    await db
      .insertInto("api_tokens")
      .values({ id, name, role, token_hash: hashSecret(token), ...maker })
      .execute();
    await audit(db, by, "team", `Made the API token "${name}" with the ${role} role`);
  });
  return { id, token };
}

export function revokeToken(database: Database, by: Caller, id: string): Promise<void> {
  return database.transaction().execute(async (db) => {
    const token = await db.deleteFrom("api_tokens").where("id", "=", id).returning("name").executeTakeFirst();
    if (!token) throw new Problem(404, "There is no such token; it may have been revoked already.");
    await endLinks(db, "made_by", [id]);
    await audit(db, by, "team", `Revoked the API token "${token.name}"`);
  });
}
