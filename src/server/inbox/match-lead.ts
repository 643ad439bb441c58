// Which lead a mail belongs to. Only those who got our mail know its Message-ID, but a reference can be overheard.
import { type Lead, senderOf } from "~/domain/leads/lead";
import { emailKey } from "~/domain/leads/plain-text";
import type { Context } from "../context";
import type { Database } from "../db/tables";
import { findLead } from "../leads/rows/lead-rows";
import { mailAddresses } from "../mail/addresses";
import { readFormLists, whoIsTold } from "../team/recipients";
import type { Heading } from "./fetch-mail";

type Clues = Pick<Heading, "answers" | "subject">;

async function staffAddresses(context: Context): Promise<string[]> {
  const { company } = context.content.site;
  const people = await context.db.selectFrom("staff").select("email").where("disabled", "=", 0).execute();
  const { from, staff } = mailAddresses(context.config, company);
  const { leads, urgent } = await whoIsTold(context);
  const told = [leads, urgent, ...(await readFormLists(context.db)).values()].flat();
  return [from.address, company.email, ...staff, ...told, ...people.map(({ email }) => email)].map(emailKey);
}

/** The lead's own address, whoever we have written to about it, and whoever has answered. */
async function knownAddresses(db: Database, lead: Lead): Promise<string[]> {
  const messages = await db
    .selectFrom("messages")
    .select(["direction", "from_address", "recipients"])
    .where("lead_id", "=", lead.id)
    .execute();
  const others = messages.flatMap((row) => (row.direction === "in" ? row.from_address : JSON.parse(row.recipients)));
  return [emailKey(senderOf(lead).email), ...others].filter(Boolean);
}

/** The lead that we wrote about in the mail with this Message-ID. The desk's own start with their outbox id. */
export async function leadOfOurMail(db: Database, headerId: string): Promise<string | undefined> {
  const [id = ""] = headerId.slice(1).split("@");
  const row = await db
    .selectFrom("outbox")
    .select("lead_id")
    .where("id", "=", id)
    .unionAll(
      db
        .selectFrom("messages")
        .select("lead_id")
        .where("direction", "=", "out")
        .where((row) => row.or([row("id", "=", id), row("header_id", "=", headerId)])),
    )
    .executeTakeFirst();
  return row?.lead_id ?? undefined;
}

/** The leads that a mail points to, the surest first. */
async function* candidates(db: Database, { answers, subject }: Clues): AsyncGenerator<{ id: string; isSure: boolean }> {
  for (const headerId of answers) {
    const id = await leadOfOurMail(db, headerId);
    if (id) yield { id, isSure: true };
  }
  for (const [, reference = ""] of subject.toUpperCase().matchAll(/\b(?=(\w{4}-\w{4})\b)/g))
    for (const { id } of await db.selectFrom("leads").select("id").where("reference", "=", reference).execute())
      yield { id, isSure: false };
  if (answers.length === 0) return;
  for (const row of await db.selectFrom("messages").select("lead_id").where("header_id", "in", answers).execute())
    yield { id: row.lead_id, isSure: false };
}

/** The first lead that knows one of these addresses. With `trustsIds`, one of our Message-IDs is enough. */
export async function leadKnowing(
  db: Database,
  clues: Clues,
  addresses: string[],
  trustsIds = false,
): Promise<Lead | undefined> {
  for await (const { id, isSure } of candidates(db, clues)) {
    const lead = await findLead(db, id);
    if (!lead) continue;
    if ((isSure && trustsIds) || (await knownAddresses(db, lead)).some((known) => addresses.includes(known)))
      return lead;
  }
  return undefined;
}

/** Staff need name no lead: it is the latest that one of the recipients had sent by then. */
async function latestLeadOf(db: Database, addresses: string[], at: string): Promise<Lead | undefined> {
  const row = await db
    .selectFrom("leads")
    .select("id")
    .where("email_key", "in", addresses)
    .where("status", "!=", "spam")
    .where("created_at", "<=", at)
    .orderBy("created_at", "desc")
    .limit(1)
    .executeTakeFirst();
  return row && findLead(db, row.id);
}

export async function matchLead(
  context: Context,
  mail: Heading,
): Promise<{ lead: Lead; direction: "in" | "out" } | undefined> {
  const { db } = context;
  const staff = await staffAddresses(context);
  const isFromStaff = staff.includes(mail.from.address);
  const answered = await leadKnowing(db, mail, [mail.from.address], !isFromStaff);
  // Staff who try the form themselves are that lead's sender.
  if (answered && (!isFromStaff || emailKey(senderOf(answered).email) === mail.from.address))
    return { lead: answered, direction: "in" };
  // What colleagues say to each other about a lead is not part of its conversation.
  const outsiders = mail.to.filter((address) => !staff.includes(address));
  if (!isFromStaff || outsiders.length === 0) return undefined;
  const lead = (await leadKnowing(db, mail, outsiders)) ?? (await latestLeadOf(db, outsiders, mail.at));
  return lead && { lead, direction: "out" };
}
