import { paths } from "~/site/paths";
import { operator } from "../audit/audit";
import { findAdminPassword } from "../auth/admin-password";
import { changePolicy, takeTeamTurn } from "../auth/policy";
import { Sessions } from "../auth/sessions";
import type { Config } from "../config/config";
import { upgrade } from "../content/upgrade";
import { openDatabase, requireDatabase } from "../db/database";
import { loadSigner } from "../db/secret";
import type { Database } from "../db/tables";

/** This command's settings need not be those that the site was started with. */
async function whereThePasswordIs(config: Config, db: Database): Promise<string> {
  const found = findAdminPassword(config);
  if (found && (await new Sessions({ db, sign: await loadSigner(db) }, found.value).passwordIsInForce()))
    return `It is ${found.notice}.`;
  return `It is the one that the site was last started with, which this command's settings do not confirm.
Look for ADMIN_PASSWORD where the site is started, or set a new one there and restart it.`;
}

/** Whoever can run this can read the database anyway. A running site follows at once. */
export async function resetAccess(config: Config): Promise<void> {
  requireDatabase(config);
  const db = await openDatabase(config, upgrade);
  const where = await db
    .transaction()
    .execute(async (db) => {
      await takeTeamTurn(db);
      await changePolicy(db, operator, { sharedPassword: true, requireProvider: false });
    })
    .then(() => whereThePasswordIs(config, db))
    .finally(() => db.destroy());
  console.log(`The shared password is on again. ${where}${config.provider ? `\nSigning in with ${config.provider.name} is optional, so everyone's own password works too.` : ""}
Log in at ${config.siteUrl}${paths.admin} with the email field empty. Under Team, use New Link or Reset Second Factor.
Then log in as yourself and turn the shared password off: until you do, anyone who knows it is an owner.`);
}
