import { type Lead, senderOf } from "~/domain/leads/lead";
import type { Context } from "../../context";
import { newMessage, queue, rationed } from "../../outbox/queue";
import { urgentMessages } from "../mail/urgent";
import { storeAttachments } from "../rows/attachments";
import { joinInquiry } from "../rows/inquiries";
import { adjustCounts } from "../rows/lead-counts";
import { rowFromLead } from "../rows/lead-rows";
import type { Upload } from "./uploads";

/** `db` is a transaction. */
type LeadStore = Pick<Context, "db" | "sign" | "config">;

/** `network` is where the form came from, unless staff set it going. */
export async function queueLeadMessages(store: LeadStore, lead: Lead, network = "staff"): Promise<void> {
  const owner = { lead_id: lead.id };
  const { email } = senderOf(lead);
  await queue(
    store.db,
    newMessage("notification", owner),
    ...(email ? [await rationed(store, "automaticMail", newMessage("acknowledgement", owner), email, network)] : []),
    ...(await urgentMessages(store, lead, network)),
    ...(store.config.webhook ? [newMessage("webhook", owner)] : []),
  );
}

/** Writes a lead with its files, its count and, unless it is held, the messages that announce it. */
export async function storeLead(store: LeadStore, lead: Lead, uploads: Upload[] = [], network?: string): Promise<void> {
  await store.db.insertInto("leads").values(rowFromLead(lead)).execute();
  await joinInquiry(store.db, lead);
  // Before the count, which every other new lead would wait for meanwhile.
  await storeAttachments(store.db, lead.id, uploads);
  if (!lead.spamReason) await queueLeadMessages(store, lead, network);
  await adjustCounts(store.db, [{ kind: lead.kind, status: lead.status, count: 1 }]);
}
