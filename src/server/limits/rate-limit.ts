import ipaddr from "ipaddr.js";
import { sql } from "kysely";
import type { Site } from "~/site/site";
import type { Signer } from "../db/secret";
import type { Database } from "../db/tables";
import { Problem } from "../http/problem";
import { day, hour, minute, second, timeFromNow } from "../time";

const rules = {
  submissions: { max: 30, windowMs: 10 * minute },
  wrongPasswords: { max: 10, windowMs: 15 * minute },
  wrongLogins: { max: 100, windowMs: 15 * minute },
  recordedFailures: { max: 20, windowMs: hour },
  // Counted for each account, but only once its password or session is proven, so that no stranger can use it up.
  wrongProofs: { max: 10, windowMs: 15 * minute },
  providerCalls: { max: 100, windowMs: 15 * minute },
  resetRequests: { max: 10, windowMs: 15 * minute },
  resetMail: { max: 3, windowMs: 30 * minute },
  // Apart, so that asking for the newsletter can never cost a lead its acknowledgement.
  automaticMail: { max: 3, windowMs: day },
  confirmationMail: { max: 3, windowMs: day },
  sameText: { max: 5, windowMs: hour },
  urgentNotices: { max: 10, windowMs: hour },
  // Its size follows from the room for files.
  fileKilobytes: { max: 0, windowMs: day },
  heldDigest: { max: 1, windowMs: hour },
} as const;

export type Rule = keyof typeof rules;
export type Store = { db: Database; sign: Signer };

/** Counts one use and says whether it was within the limit. Counters are shared by all instances, under a keyed hash. */
export async function takeAllowance(
  { db, sign }: Store,
  rule: Rule,
  subject: string,
  { amount = 1, max = rules[rule].max, part = "" }: { amount?: number; max?: number; part?: string } = {},
): Promise<boolean> {
  const lapsed = sql<boolean>`rate_counters.expires_at <= ${timeFromNow()}`;
  const counted = await db
    .insertInto("rate_counters")
    .values({ id: sign(rule, subject) + part, count: amount, expires_at: timeFromNow(rules[rule].windowMs) })
    .onConflict((conflict) =>
      conflict
        .column("id")
        .doUpdateSet({
          count: sql`case when ${lapsed} then 0 else rate_counters.count end + excluded.count`,
          expires_at: sql`case when ${lapsed} then excluded.expires_at else rate_counters.expires_at end`,
        })
        .where((where) => where.or([lapsed, where("rate_counters.count", "<", max)])),
    )
    .executeTakeFirst();
  return Boolean(counted.numInsertedOrUpdatedRows);
}

/** `hasShare`'s rule, for an allowance that all instances share. `network` is who asks. */
export async function takeShare(store: Store, rule: Rule, subject: string, network: string): Promise<boolean> {
  const isWithin = await takeAllowance(store, rule, subject);
  const isFirst = await takeAllowance(store, rule, subject, { max: 1, part: `/${store.sign(subject, network)}` });
  return (isFirst && (await takeAllowance(store, rule, subject, { part: "/senders" }))) || isWithin;
}

/** One IPv6 customer holds a whole /64. Some proxies add the visitor's port. */
export function networkOf(reported: string): string {
  const ip = reported.replace(/^([\d.]+):\d+$|^\[(.+)\](?::\d+)?$/, "$1$2");
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address.toByteArray().slice(0, 8).join(".");
}

const refusals = {
  submissions: (wait: string, phone: string): string =>
    `Too many forms have come from your network, so please try again in ${wait} or call us at ${phone}.`,
  resetRequests: (wait: string): string => `There have been too many requests, so please try again in ${wait}.`,
  wrongProofs: (wait: string): string => `There have been too many wrong tries, so please try again in ${wait}.`,
  wrongLogins: (wait: string): string =>
    `Too many logins from your network have failed, so please try again in ${wait}.`,
  providerCalls: (wait: string): string =>
    `There have been too many sign-ins from your network, so please try again in ${wait}.`,
  wrongPasswords: (wait: string): string => `There have been too many wrong passwords, so please try again in ${wait}.`,
};

/** Counts one use by this address or account, and refuses with a 429 past the limit. */
export async function limitAddress(
  store: Store & { content: { site: Site } },
  rule: keyof typeof refusals,
  ip: string,
): Promise<void> {
  if (await takeAllowance(store, rule, networkOf(ip))) return;
  const counter = await store.db
    .selectFrom("rate_counters")
    .select("expires_at")
    .where("id", "=", store.sign(rule, networkOf(ip)))
    .executeTakeFirst();
  const waitMs = Math.max(second, counter ? Date.parse(counter.expires_at) - Date.now() : 0);
  const minutes = Math.ceil(waitMs / minute);
  throw new Problem(
    429,
    refusals[rule](minutes === 1 ? "a minute" : `${minutes} minutes`, store.content.site.company.phone),
    {
      retryAfterSeconds: Math.ceil(waitMs / second),
    },
  );
}

export async function refundAddress({ db, sign }: Store, rule: Rule, ip: string): Promise<void> {
  await db
    .updateTable("rate_counters")
    .set({ count: sql`count - 1` })
    .where("id", "=", sign(rule, networkOf(ip)))
    .execute();
}

export async function forgetAllowance({ db, sign }: Store, rule: Rule, subject: string): Promise<void> {
  await db
    .deleteFrom("rate_counters")
    .where("id", "like", `${sign(rule, subject)}%`)
    .execute();
}
