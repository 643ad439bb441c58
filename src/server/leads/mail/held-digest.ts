// Held leads send no mail of their own, so staff hear of them in one mail for all.
import { type Lead, messageOf, senderOf } from "~/domain/leads/lead";
import { paths } from "~/site/paths";
import type { Context } from "../../context";
import { countRows } from "../../db/listing";
import type { OutboxRow } from "../../db/tables";
import { takeAllowance } from "../../limits/rate-limit";
import type { Letter } from "../../mail/letter";
import { newMessage, queue } from "../../outbox/queue";
import { whoIsTold } from "../../team/recipients";
import { second, timeFromNow } from "../../time";
import { waveText } from "../intake/hold";
import { leadColumns, leadFromRow } from "../rows/lead-rows";

/** Long enough for the start of a wave to gather in one digest. */
const gatherMs = 30 * second;
const readLeads = 500;
const namedLeads = 25;
const excerptLength = 200;

export async function queueHeldDigest(context: Context): Promise<void> {
  const untold = await context.db
    .selectFrom("leads")
    .select("id")
    .where("spam_reason", "is not", null)
    .where("digest_id", "is", null)
    .where("created_at", "<", timeFromNow(-gatherMs))
    .limit(1)
    .executeTakeFirst();
  if (!untold) return;
  await context.db.transaction().execute(async (db) => {
    if (!(await takeAllowance({ ...context, db }, "heldDigest", "staff"))) return;
    const digest = newMessage("held-digest");
    await queue(db, digest);
    await db
      .updateTable("leads")
      .set({ digest_id: digest.id })
      .where("spam_reason", "is not", null)
      .where("digest_id", "is", null)
      .execute();
  });
}

function describe(lead: Lead): string {
  const { name, organization, email } = senderOf(lead);
  const text = [...(lead.kind === "quote" ? "A penetration test quote request." : messageOf(lead) || lead.formTitle)];
  const excerpt = text.slice(0, excerptLength).join("") + (text.length > excerptLength ? "…" : "");
  return [[name, organization, email].filter(Boolean).join(", "), excerpt, `Held: ${lead.spamReason}`].join("\n");
}

/** Nothing, if staff have dealt with them all in the meantime. */
export async function heldDigest(context: Context, { id }: OutboxRow): Promise<Letter | undefined> {
  const held = context.db.selectFrom("leads").where("spam_reason", "is not", null).where("digest_id", "=", id);
  const count = await countRows(held);
  if (count === 0) return undefined;
  // The trap's reason sorts first, and those are the ones most likely to be people.
  const rows = await held.select(leadColumns).orderBy("spam_reason").limit(readLeads).execute();
  const leads = rows.map(leadFromRow);
  const oneOfEach = count > namedLeads ? [...new Map(leads.map((lead) => [waveText(lead), lead])).values()] : leads;
  const named = oneOfEach.slice(0, namedLeads);
  const heading = `${count.toLocaleString("en-US")} ${count === 1 ? "submission is" : "submissions are"} held as suspected spam`;
  return {
    to: (await whoIsTold(context)).leads,
    subject: heading,
    heading,
    paragraphs: [
      "Nothing is lost. Restore any that a person sent, and it is announced and acknowledged like any other lead.",
      ...(named.length < count ? ["Copies of the same text are shown once here. The desk has them all."] : []),
    ],
    facts: named.map((lead) => ({ label: lead.reference, value: describe(lead) })),
    button: { label: "Review them on the lead desk", href: `${context.config.siteUrl}${paths.admin}?status=spam` },
    footnote: "This mail comes at most once an hour.",
  };
}
