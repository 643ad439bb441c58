import type { ListedLead } from "~/api/lead-shapes";
import { answersOf, type Cell } from "~/domain/leads/answers";
import { messageOf, senderOf, statusLabel } from "~/domain/leads/lead";
import { keysOf } from "~/domain/results";
import { firstPhoneIn } from "~/site/phone";
import { sortableTime } from "../office-time";

const quoteLabels = ["Title", "Industry", "Network Size", "External IPs", "Internal IPs", "Compliance"];

/** The same columns for both kinds, with all that staff have added. */
export function everyCellOf(lead: ListedLead): Cell[] {
  const { name, email, phone, organization } = senderOf(lead);
  const answers = new Map(answersOf(lead).map(({ label, value }) => [label, value]));
  const number = firstPhoneIn(phone);
  const cells = {
    Reference: lead.reference,
    Date: sortableTime(lead.createdAt),
    Kind: lead.kind === "quote" ? "Quote request" : "Contact",
    Status: statusLabel(lead.status),
    Assignee: lead.assigneeName,
    "Follow-up": lead.followUpOn,
    Value: lead.value,
    "Lost Reason": lead.lostReason,
    Name: name,
    Organization: organization,
    Email: email,
    Phone: phone,
    "Number to Dial": number?.countryCallingCode === "1" ? number.formatNational() : number?.formatInternational(),
    Services: answers.get("Services Interested") ?? "Penetration Testing",
    Message: messageOf(lead),
    ...Object.fromEntries(quoteLabels.map((label) => [label, answers.get(label)])),
    Source: keysOf(lead.source).source,
    Campaign: lead.source.utm_campaign,
    "Landing Page": lead.source.landingPage,
    Notes: lead.notes
      ?.map(({ createdAt, by, text }) => `${sortableTime(createdAt)} ${by ?? "Staff"}: ${text}`)
      .join("\n"),
  };
  return Object.entries(cells).map(([label, value]) => ({ label, value: String(value ?? "") }));
}
