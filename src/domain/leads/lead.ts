import type { ContactFields, QuoteFields } from "./schemas";
import type { LeadSource } from "./source";

export const leadStatuses = ["new", "contacted", "qualified", "won", "lost", "spam"] as const;
export type LeadStatus = (typeof leadStatuses)[number];

/** The ones that still need work. Only these can be due. */
export const openStatuses: LeadStatus[] = ["new", "contacted", "qualified"];

export function statusLabel(status: LeadStatus): string {
  return status.charAt(0).toUpperCase() + status.slice(1);
}

export const timelineKinds = [
  "received",
  "status",
  "note",
  "assignment",
  "follow-up",
  "value",
  "lost-reason",
  "correction",
  "reply",
  "meeting",
] as const;
export type TimelineKind = (typeof timelineKinds)[number];

export type StatusCounts = Record<LeadStatus, number>;

export function totalOf(counts: StatusCounts): number {
  return leadStatuses.reduce((sum, status) => sum + counts[status], 0);
}

/** What a visitor is told once the lead is on disk. */
export interface Receipt {
  id: string;
  reference: string;
  createdAt: string;
  /** The names of files that there was no room for. The lead itself is stored. */
  filesNotKept?: string[];
}

/** What staff add to a lead as they work it. */
export interface Work {
  assigneeId: string | null;
  /** A day on the office calendar, written as 2027-01-31. */
  followUpOn: string | null;
  /** In dollars, to the cent. */
  value: number | null;
  lostReason: string | null;
}

export const noWork: Work = { assigneeId: null, followUpOn: null, value: null, lostReason: null };

interface LeadRecord extends Receipt, Work {
  status: LeadStatus;
  /** Why it was suspected on arrival; null for every other lead, and once it is restored. */
  spamReason: string | null;
  /** False when the captcha's provider gave no verdict and the lead was kept anyway. */
  captchaVerified: boolean;
  source: LeadSource;
  /** An earlier lead from the same form, which the visitor edited and sent again after hearing nothing back. */
  corrects?: { id: string; reference: string };
  /** For a lead that did not come through a form. */
  entered?: { by: string; how: "by hand" | "by import"; at?: string; cells?: ImportedCells };
  meeting?: Meeting;
}

/** One calendar event, however often it is moved or cancelled. */
export interface Meeting {
  at: string;
  cancelled: boolean;
  /** Rises with each change, so that a calendar takes the latest. */
  sequence: number;
  /** Whose calendar it is in. With the shared login, that of whoever is told of leads. */
  hostId: string | null;
  /** What calendars know it by. */
  uid?: string;
}

/** What either form may add to its fields. Each is absent unless it was given. */
export interface Extras {
  urgent?: boolean;
  preferredTimes?: string[];
  /** The visitor's own. */
  timeZone?: string;
  bidDueOn?: string;
}

export type Submission = Extras & (({ kind: "contact" } & ContactFields) | ({ kind: "quote" } & QuoteFields));
export type LeadKind = Submission["kind"];
export type Lead = LeadRecord & Submission;

export interface Sender {
  name: string;
  email: string;
  phone: string;
  organization: string;
}

export function senderOf(lead: Submission): Sender {
  return lead.kind === "contact"
    ? { name: lead.name, email: lead.email, phone: lead.phone, organization: lead.organization }
    : { name: lead.contactName, email: lead.contactEmail, phone: lead.contactPhone, organization: lead.companyName };
}

export function withSender(lead: Lead, { name, email, phone, organization }: Sender): Lead {
  return lead.kind === "contact"
    ? { ...lead, name, email, phone, organization }
    : { ...lead, contactName: name, contactEmail: email, contactPhone: phone, companyName: organization };
}

export function messageOf(lead: Submission): string {
  return lead.kind === "contact" ? lead.message : lead.specialRequirements;
}

/** "Ana Ruiz, Example County". */
export function leadTitle(lead: Submission): string {
  const { name, organization } = senderOf(lead);
  return [...new Set([name, organization])].filter(Boolean).join(", ");
}

/** A short mark of each cell of the row that a lead was last imported from, by which a mended row is known. */
export type ImportedCells = Record<
  keyof Sender | "words" | "message" | "services" | "value" | "date" | "status",
  string
>;
