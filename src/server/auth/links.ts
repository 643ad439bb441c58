// Invitations and password resets are one thing: a link, good once, that lets its holder choose how they log in.
import { randomUUID, timingSafeEqual } from "node:crypto";
import { limits } from "~/domain/limits";
import { paths } from "~/site/paths";
import { audit } from "../audit/audit";
import type { Context } from "../context";
import type { StaffRow } from "../db/tables";
import { Problem } from "../http/problem";
import type { Letter } from "../mail/letter";
import { newMessage, queue } from "../outbox/queue";
import { day, hour, timeFromNow } from "../time";
import { endLinks } from "./grants";
import { hashPassword, hashSecret } from "./passwords";
import { providerIsRequired, requirePasswordsOn, takeTeamTurn } from "./policy";
import { endSessionsOf } from "./sessions";

type Store = Pick<Context, "db" | "sign" | "config">;

function tokenOf({ sign }: Store, linkId: string): string {
  return `${linkId}_${sign("staff-link", linkId)}`;
}

function urlOf(store: Store, linkId: string): string {
  return `${store.config.siteUrl}${paths.admin}?token=${tokenOf(store, linkId)}`;
}

/** Makes a link and queues its mail, which shares its id. `db` is a transaction. */
export async function issueLink(
  store: Store,
  { id: staff_id, password_hash }: StaffRow,
  made_by: string,
): Promise<string> {
  const id = randomUUID();
  const expires_at = timeFromNow(password_hash ? hour : limits.invitationDays * day);
  await store.db.insertInto("staff_links").values({ id, staff_id, expires_at, made_by }).execute();
  // With no mail server it would be saved where others could read it, and take over the account.
  if (store.config.smtpUrl)
    await queue(store.db, { ...newMessage(password_hash ? "password-reset" : "invitation", { staff_id }), id });
  return urlOf(store, id);
}

type Holder = StaffRow & { made_by: string };

/** A reset that anyone can ask for proves only an address, and must not get around the second factor. */
function mayBind({ id, password_hash, made_by }: Holder): boolean {
  return !password_hash || ![id, ""].includes(made_by);
}

export function holderOf({ db }: Store, linkId: string): Promise<Holder | undefined> {
  return db
    .selectFrom("staff_links")
    .innerJoin("staff", "staff.id", "staff_id")
    .selectAll("staff")
    .select("made_by")
    .where("staff_links.id", "=", linkId)
    .where("expires_at", ">", timeFromNow())
    .where("disabled", "=", 0)
    .executeTakeFirst();
}

const deadLink = new Problem(
  400,
  "This link has been used, has expired or was withdrawn. If you have used it, log in. If not, ask for a new link.",
);

export async function holderOfToken(
  store: Store,
  token: string,
): Promise<StaffRow & { linkId: string; mayBind: boolean }> {
  const linkId = token.trim().slice(0, 36);
  const digest = (text: string): Buffer => Buffer.from(hashSecret(text));
  const person =
    timingSafeEqual(digest(token.trim()), digest(tokenOf(store, linkId))) && (await holderOf(store, linkId));
  if (!person) throw deadLink;
  return { ...person, linkId, mayBind: mayBind(person) };
}

/** Ends every link and session but the one named. The second factor stays as it is. */
export async function setPassword(
  { db }: Pick<Store, "db">,
  id: string,
  password_hash: string,
  keptSession?: string,
): Promise<void> {
  await db.updateTable("staff").set({ password_hash }).where("id", "=", id).execute();
  await endLinks(db, "staff_id", [id]);
  await endSessionsOf(db, id, keptSession);
}

export async function acceptLink(store: Store, token: string, password: string): Promise<void> {
  const person = await holderOfToken(store, token);
  await requirePasswordsOn(store);
  const hash = await hashPassword(password);
  await store.db.transaction().execute(async (db) => {
    await takeTeamTurn(db);
    if (!(await holderOf({ ...store, db }, person.linkId))) throw deadLink;
    await setPassword({ db }, person.id, hash);
    await audit(
      db,
      person,
      "team",
      person.password_hash ? "Chose a new password by a reset link" : "Accepted the invitation",
    );
  });
}

/** Nothing, once the link is used or has expired. */
export async function linkLetter(context: Context, linkId: string): Promise<Letter | undefined> {
  const person = await holderOf(context, linkId);
  if (!person || !context.config.smtpUrl) return undefined;
  const panel = `the ${context.content.site.company.name} admin panel`;
  const provider = mayBind(person) ? context.config.provider : undefined;
  const href = urlOf(context, linkId);
  if (provider && person.password_hash && (await providerIsRequired(context.db))) {
    return {
      subject: `Link your ${provider.name} account to ${panel}`,
      heading: `Sign in with ${provider.name}`,
      paragraphs: ["The link works once, for an hour."],
      to: [person.email],
      button: { label: "Link my account", href },
    };
  }
  const words = person.password_hash
    ? {
        subject: `Reset your password for ${panel}`,
        heading: "Choose a new password",
        paragraphs: ["The link works once, for an hour. Your second factor, if you have one, stays as it is."],
        footnote: "If you did not ask for this, ignore it. Your password has not changed.",
      }
    : {
        subject: `You are invited to ${panel}`,
        heading: `Welcome, ${person.name}`,
        paragraphs: [
          `You have been given the ${person.role} role. The link works once, for ${limits.invitationDays} days.`,
        ],
      };
  const label = provider && !person.password_hash ? "Accept the invitation" : "Choose a password";
  return { ...words, to: [person.email], button: { label, href } };
}
