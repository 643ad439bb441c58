import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Subscriber } from "~/api/desk";
import { emailKey } from "~/domain/leads/plain-text";
import { type CaptchaPass, spendCaptcha } from "../captcha/pass";
import type { Context } from "../context";
import { countRows, type Listing, newestFirst } from "../db/listing";
import { foldForSearch, matchesSearch } from "../db/search";
import { loadSigner } from "../db/secret";
import type { Database } from "../db/tables";
import { rememberErased } from "../leads/erasure/remember";
import { networkOf } from "../limits/rate-limit";
import { eraseSavedMail } from "../mail/mailbox";
import { newMessage, queue, rationed } from "../outbox/queue";
import { timeFromNow } from "../time";
import { newToken, standsForAddress, unsubscribeToken, unsubscribeUrl } from "./links";

/** Asks the address to confirm, unless it already has. */
export async function requestSubscription(
  context: Context,
  email: string,
  pass: CaptchaPass,
  ip: string,
): Promise<void> {
  await context.db.transaction().execute(async (db) => {
    await spendCaptcha(db, pass);
    const requested_at = timeFromNow();
    const subscriber = await db
      .insertInto("subscribers")
      .values({
        id: randomUUID(),
        email,
        email_key: emailKey(email),
        search_text: foldForSearch(email),
        confirm_token: newToken(),
        unsubscribe_token: unsubscribeToken(await loadSigner(db, "mail-links"), emailKey(email)),
        requested_at,
      })
      .onConflict((conflict) => conflict.column("email_key").doUpdateSet({ requested_at }))
      .returning(["id", "confirmed_at"])
      .executeTakeFirstOrThrow();
    if (subscriber.confirmed_at) return;
    const message = newMessage("newsletter-confirmation", { subscriber_id: subscriber.id });
    await queue(db, await rationed({ ...context, db }, "confirmationMail", message, email, networkOf(ip)));
  });
  context.wakeOutbox();
}

/** Confirming twice keeps the first time of consent. */
export async function confirmSubscription({ db }: Context, token: string): Promise<"done" | "invalid"> {
  const { numUpdatedRows } = await db
    .updateTable("subscribers")
    .set({ confirmed_at: sql`coalesce(confirmed_at, ${timeFromNow()})` })
    .where("confirm_token", "=", token)
    .executeTakeFirst();
  return numUpdatedRows > 0 ? "done" : "invalid";
}

async function remove({ db, config }: Context, token: string): Promise<boolean> {
  const ids = await db.transaction().execute(async (db) => {
    const deleted = await db.deleteFrom("subscribers").where("unsubscribe_token", "=", token).returning("id").execute();
    const ids = deleted.map(({ id }) => id);
    await rememberErased(db, ids);
    return ids;
  });
  await eraseSavedMail(config.dataDir, ids);
  return ids.length > 0;
}

/** "done" means that the link's address is not on the list now. With "untraced", its address cannot be known. */
export async function unsubscribe(context: Context, token: string): Promise<"done" | "untraced"> {
  if (await remove(context, token)) return "done";
  const sign = await loadSigner(context.db, "mail-links");
  if (!standsForAddress(sign, token)) return "untraced";
  // A restore can bring the address back under a random token.
  const listed = await context.db.selectFrom("subscribers").select(["email_key", "unsubscribe_token"]).execute();
  const restored = listed.find(({ email_key }) => unsubscribeToken(sign, email_key) === token);
  if (restored) await remove(context, restored.unsubscribe_token);
  return "done";
}

export function subscriberListing(db: Database, siteUrl: string, q = ""): Listing<Subscriber> {
  const confirmed = db.selectFrom("subscribers").where("confirmed_at", "is not", null);
  const matching = q ? confirmed.where(matchesSearch(q)) : confirmed;
  return {
    count: () => countRows(matching),
    async read(limit, after) {
      const columns = matching.select(["id", "email", "confirmed_at", "unsubscribe_token"]);
      const rows = await newestFirst(columns, "confirmed_at", limit, after).execute();
      return rows.map((row) => ({
        id: row.id,
        email: row.email,
        confirmedAt: String(row.confirmed_at),
        unsubscribeUrl: unsubscribeUrl(siteUrl, row.unsubscribe_token),
      }));
    },
    positionOf: ({ confirmedAt, id }) => ({ time: confirmedAt, id }),
  };
}
