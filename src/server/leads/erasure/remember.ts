// A backup still holds whoever was erased after it was made. A salted hash lets a restore know them, and names nobody.
import { createHmac, randomUUID } from "node:crypto";
import type { Database } from "../../db/tables";

const fingerprintOf = (salt: string, key: string): string => createHmac("sha256", salt).update(key).digest("base64url");

/** Call this in the transaction that erases. Each key is an address's, or the id of a lead or a subscriber. */
export async function rememberErased(transaction: Database, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  // With a salt for each, a restore would hash every address once for every erasure.
  const { salt = randomUUID() } = (await transaction.selectFrom("erasures").select("salt").limit(1).execute())[0] ?? {};
  const rows = keys.map((key) => ({ id: randomUUID(), salt, fingerprint: fingerprintOf(salt, key) }));
  await transaction.insertInto("erasures").values(rows).execute();
}

/** A test for the keys that `db` has erased and `backup` has not, if there are any. Whoever wrote again later stays. */
export async function erasedSince(backup: Database, db: Database): Promise<((key: string) => boolean) | undefined> {
  const known = new Set((await backup.selectFrom("erasures").select("id").execute()).map(({ id }) => id));
  const later = (await db.selectFrom("erasures").selectAll().execute()).filter(({ id }) => !known.has(id));
  if (later.length === 0) return undefined;
  const salts = [...new Set(later.map(({ salt }) => salt))];
  const fingerprints = new Set(later.map(({ fingerprint }) => fingerprint));
  return (key) => salts.some((salt) => fingerprints.has(fingerprintOf(salt, key)));
}
