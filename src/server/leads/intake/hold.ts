import { messageOf, type Submission, senderOf } from "~/domain/leads/lead";
import { foldForSearch } from "../../db/search";
import { type Store, takeShare } from "../../limits/rate-limit";

/** What the copies in a wave have in common, whatever names and addresses they carry. */
export function waveText(lead: Submission): string {
  const { email, phone, organization } = senderOf(lead);
  const message = messageOf(lead);
  // With no words of the sender's own, a whole class signing up for one event is no wave.
  const text = lead.kind === "quote" ? `${organization} ${message}` : message || `${lead.form} ${email} ${phone}`;
  return foldForSearch(text).replace(/\s+/g, " ").trim();
}

/**
 * Why a submission should wait for staff before any mail goes, or null. What it says is never the reason: this firm's
 * customers paste logs, links and hostile mail.
 */
export async function holdReason(
  store: Store,
  submission: Submission,
  trapped: boolean,
  network: string,
): Promise<string | null> {
  if (submission.urgent) return null;
  if (trapped) return "A field that people cannot see was filled in.";
  const isRare = await takeShare(store, "sameText", waveText(submission), network);
  return isRare ? null : "The same text arrived many times within an hour.";
}
