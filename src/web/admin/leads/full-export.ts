import type { ListedLead } from "~/api/lead-shapes";
import { roles } from "~/domain/forms/form";
import { fieldsOf } from "~/domain/forms/released";
import { type AnswerRow, answersOf, inRole } from "~/domain/leads/answers";
import { messageOf, senderOf, statusLabel } from "~/domain/leads/lead";
import { keysOf } from "~/domain/results";
import { firstPhoneIn } from "~/site/phone";
import type { SheetCell } from "../lists/sheet";
import { sortableTime } from "../office-time";

const quoteColumns = fieldsOf("quote").filter(([, { role, explains }]) => !role && !explains);

const keyOf = (lead: ListedLead, { id }: AnswerRow): string => `${lead.form}/${id}`;

function scoreCells({ score, outOf, band }: ListedLead): SheetCell[] {
  if (score === undefined) return [];
  return [
    { label: "Score", value: String(score) },
    { label: "Out Of", value: String(outOf) },
    { label: "Band", value: band?.title ?? "" },
  ];
}

/** For the tabs of the two shipped forms, whose columns are fixed. */
export function answerCellsOf(lead: ListedLead): SheetCell[] {
  return [
    { label: "Date", value: sortableTime(lead.createdAt) },
    ...answersOf(lead).map((answer) => ({ key: keyOf(lead, answer), label: answer.column, value: answer.value })),
    ...scoreCells(lead),
  ];
}

/** For the form that is chosen under All Leads. */
export function formCellsOf(lead: ListedLead): SheetCell[] {
  return [
    { label: "Reference", value: lead.reference },
    { label: "Status", value: statusLabel(lead.status) },
    ...answerCellsOf(lead),
  ];
}

/** The same columns for every form, with all that staff have added, and then the answers that those do not hold. */
export function everyCellOf(lead: ListedLead): SheetCell[] {
  const { name, email, phone, organization } = senderOf(lead);
  const answers = answersOf(lead);
  const released = answers.filter(({ id }) => fieldsOf(lead.form).some(([known]) => known === id));
  const releasedAs = (id: string): string | undefined => released.find((answer) => answer.id === id)?.value;
  const placed = [...released, ...roles.map((role) => inRole(answers, role))];
  const number = firstPhoneIn(phone);
  const cells = {
    Reference: lead.reference,
    Date: sortableTime(lead.createdAt),
    Kind: { contact: "Contact", quote: "Quote request", form: lead.formTitle }[lead.kind],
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
    Services: lead.kind === "quote" ? "Penetration Testing" : releasedAs("servicesInterested"),
    Message: messageOf(lead),
    Title: releasedAs("contactTitle"),
    ...Object.fromEntries(quoteColumns.map(([id, { label, heading = label }]) => [heading, releasedAs(id)])),
    Source: keysOf(lead.source).source,
    Campaign: lead.source.utm_campaign,
    "Landing Page": lead.source.landingPage,
    Notes: lead.notes
      ?.map(({ createdAt, by, text }) => `${sortableTime(createdAt)} ${by ?? "Staff"}: ${text}`)
      .join("\n"),
    "Monthly Value": lead.monthlyValue,
  };
  return [
    ...Object.entries(cells).map(([label, value]) => ({ label, value: String(value ?? "") })),
    ...scoreCells(lead),
    ...answers
      .filter((answer) => !placed.includes(answer))
      .map((answer) => ({
        key: keyOf(lead, answer),
        label: `${lead.formTitle}: ${answer.label}`,
        value: answer.value,
      })),
  ];
}
