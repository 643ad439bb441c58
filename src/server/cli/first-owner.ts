import { randomUUID } from "node:crypto";
import { emailKey } from "~/domain/leads/plain-text";
import { limits } from "~/domain/limits";
import { audit, operator } from "../audit/audit";
import { resolveAdminPassword } from "../auth/admin-password";
import { endLinks } from "../auth/grants";
import { issueLink } from "../auth/links";
import { setLive } from "../coming-soon/live";
import type { Config } from "../config/config";
import { upgrade } from "../content/upgrade";
import { openDatabase } from "../db/database";
import { storedFormat } from "../db/migrate";
import { loadSigner } from "../db/secret";
import { writeState } from "../db/site-state";
import type { Database } from "../db/tables";
import { awaitsFirstOwner } from "../team/members";
import { timeFromNow } from "../time";

/** In the transaction that makes the database, so that it never exists with a shared password or on show. */
async function upgradeAndClose(transaction: Database): Promise<void> {
  const isNew = !(await storedFormat(transaction));
  await upgrade(transaction);
  if (!isNew) return;
  await writeState(transaction, "sharedPasswordOff", "yes");
  await setLive(transaction, operator, false);
}

async function invite(db: Database, config: Config, address?: string, typedName?: string): Promise<string | undefined> {
  if (!(await awaitsFirstOwner(db))) return undefined;
  const earlier = await db.selectFrom("staff").selectAll().executeTakeFirst();
  const email = address || earlier?.email;
  if (!email) return undefined;
  const name = typedName || (email === earlier?.email ? earlier.name : email.replace(/@.*/, ""));
  const details = { name, email, email_key: emailKey(email) };
  const row = { id: earlier?.id ?? randomUUID(), disabled: 0, totp_last_step: 0, created_at: timeFromNow() } as const;
  const owner = await db
    .insertInto("staff")
    .values({ ...row, ...details, role: "owner" })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(details))
    .returningAll()
    .executeTakeFirstOrThrow();
  await endLinks(db, "staff_id", [owner.id]);
  await audit(db, operator, "team", `Invited ${name} as owner`);
  const link = await issueLink({ db, config, sign: await loadSigner(db) }, owner, owner.id);
  return `This link makes the account of ${email}. It works once, for ${limits.invitationDays} days:\n\n  ${link}`;
}

/** Setup runs this as the site's user. It prints nothing once someone has a way in. */
export async function firstOwner(config: Config, email?: string, name?: string): Promise<void> {
  const db = await openDatabase(config, upgradeAndClose);
  // Only reset-access turns it on. Made at the first start, it would be printed in the log.
  resolveAdminPassword(config);
  const invitation = db.transaction().execute((transaction) => invite(transaction, config, email, name));
  console.log((await invitation.finally(() => db.destroy())) ?? "");
}
