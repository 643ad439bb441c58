// Who is told of a lead. Each list is stored by itself once an owner changes it, and until then follows its setting.
import type { Checked } from "~/api";
import { type RecipientList, type Recipients, recipientLists } from "~/api/recipients";
import { emailKey } from "~/domain/leads/plain-text";
import type { Site } from "~/site/site";
import { type Actor, audit } from "../audit/audit";
import type { Config } from "../config/config";
import { readState, takeTurn, writeState } from "../db/site-state";
import type { Database, StaffRow } from "../db/tables";
import { Problem } from "../http/problem";
import type { Router } from "../http/router";

export const nobodyToTell = "There is nobody to tell. An owner can choose someone under Team.";

/** Mail servers refuse a message with many more. */
const mostRecipients = 50;

/** The published site is left out on purpose: an editor can change it, and may see no lead. */
interface Store {
  db: Database;
  config: Config;
  content: { shipped: Site };
}
type Lists = Record<RecipientList, string[]>;
type Person = Pick<StaffRow, "name" | "email" | "email_key" | "role" | "disabled" | "password_hash">;

function distinct(addresses: string[]): string[] {
  const keys = addresses.map(emailKey);
  return addresses.filter((address, index) => keys.indexOf(emailKey(address)) === index);
}

function readTeam(db: Database): Promise<Person[]> {
  const columns = ["name", "email", "email_key", "role", "disabled", "password_hash"] as const;
  return db.selectFrom("staff").select(columns).orderBy("created_at").execute();
}

function barOn(team: Person[], address: string): "disabled" | "editor" | null {
  const person = team.find(({ email_key }) => email_key === emailKey(address));
  return person?.disabled ? "disabled" : person?.role === "editor" ? "editor" : null;
}

export async function readList(
  { db, config }: Omit<Store, "content">,
  list: RecipientList,
): Promise<string[] | undefined> {
  const chosen = await readState(db, `told.${list}`);
  return chosen ? JSON.parse(chosen) : { leads: config.mailTo, urgent: config.urgentTo }[list];
}

async function firmMailbox({ db, content }: Store): Promise<string> {
  return (await readState(db, "formerMailbox")) ?? content.shipped.company.email;
}

export async function readFormLists(db: Database): Promise<Map<string, string[]>> {
  return new Map(JSON.parse((await readState(db, "told.forms")) ?? "[]"));
}

async function readLists(store: Store, form = ""): Promise<Lists> {
  return {
    leads: (await readFormLists(store.db)).get(form) ?? (await readList(store, "leads")) ?? [await firmMailbox(store)],
    urgent: (await readList(store, "urgent")) ?? [],
  };
}

/** A form whose list is the usual one follows that again. */
async function writeFormList(store: Store, form: string, addresses: string[]): Promise<void> {
  const [lists, usual] = [await readFormLists(store.db), (await readLists(store)).leads];
  const keysOf = (list: string[]): string => list.map(emailKey).sort().join();
  if (keysOf(addresses) === keysOf(usual)) lists.delete(form);
  else lists.set(form, addresses);
  await writeState(store.db, "told.forms", lists.size > 0 ? JSON.stringify([...lists]) : undefined);
}

/**
 * Asked as each mail leaves, so that one that was waiting misses a leaver too. If nobody who was chosen may be told,
 * the owners are, or else the salespeople, or else the firm's mailbox.
 */
export async function whoIsTold(store: Store, form = ""): Promise<Lists> {
  const [team, { leads, urgent }] = [await readTeam(store.db), await readLists(store)];
  const allowed = (addresses: string[]): string[] => distinct(addresses).filter((address) => !barOn(team, address));
  const joined = (wanted: string): string[] =>
    team.filter(({ role, password_hash }) => role === wanted && password_hash).map(({ email }) => email);
  const own = (await readFormLists(store.db)).get(form) ?? [];
  const choices = [own, leads, joined("owner"), joined("sales"), [await firmMailbox(store)]].map(allowed);
  return { leads: choices.find((addresses) => addresses.length > 0) ?? [], urgent: allowed(urgent) };
}

async function listRecipients(store: Store, form?: string): Promise<Recipients> {
  const [team, lists] = [await readTeam(store.db), await readLists(store, form)];
  const offered = team.filter(({ email, password_hash }) => password_hash && !barOn(team, email));
  const addresses = distinct([
    ...offered.map(({ email }) => email),
    ...(await readLists(store)).leads,
    ...Object.values(lists).flat(),
  ]);
  return {
    addresses: addresses.map((email) => ({
      email,
      name: team.find(({ email_key }) => email_key === emailKey(email))?.name ?? null,
      barred: barOn(team, email),
      lists: recipientLists.filter((list) => lists[list].map(emailKey).includes(emailKey(email))),
    })),
    ownLists: [...(await readFormLists(store.db)).keys()],
    told: await whoIsTold(store, form),
  };
}

/** One address at a time, so that two owners cannot undo each other's changes. */
function changeRecipient(
  context: Store,
  by: Actor,
  { list, form, email, told }: Checked<"PATCH /api/admin/recipients", "body">,
): Promise<Recipients> {
  return context.db.transaction().execute(async (db) => {
    const store = { ...context, db };
    await takeTurn(db, "teamChangedAt");
    const [team, before] = [await readTeam(db), (await readLists(store, form))[list]];
    const others = before.filter((address) => emailKey(address) !== emailKey(email));
    const barred = barOn(team, email);
    if (told && barred)
      throw new Problem(
        409,
        `${email} belongs to ${barred === "editor" ? "an editor" : "someone who is disabled"}, so no lead is mailed to it.`,
      );
    if (told === others.length < before.length) return listRecipients(store, form);

    if (told && others.length >= mostRecipients)
      throw new Problem(400, `At most ${mostRecipients} addresses can be told. Remove one first.`);
    if (!told && !barred && list === "leads" && others.every((address) => barOn(team, address)))
      throw new Problem(409, "Someone must be told of every lead. Choose another address first.");
    const after = told ? [...others, email] : others;
    if (form && list === "leads") await writeFormList(store, form, after);
    else await writeState(db, `told.${list}`, JSON.stringify(after));
    const what = { leads: form ? `the form ${form}` : "every lead", urgent: "urgent leads" }[list];
    await audit(db, by, "team", `${told ? "Started" : "Stopped"} telling ${email} of ${what}`);
    return listRecipients(store, form);
  });
}

export function recipientRoutes(route: Router, context: Store): void {
  route("GET /api/admin/recipients", ({ query }) => listRecipients(context, query.form));
  route("PATCH /api/admin/recipients", ({ caller, body }) => changeRecipient(context, caller, body));
}
