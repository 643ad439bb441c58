import type { Answer, Role } from "../forms/form";
import type { Score } from "../forms/score";
import type { LeadSource } from "./source";

export const leadStatuses = ["new", "contacted", "qualified", "proposal", "won", "lost", "spam"] as const;
export type LeadStatus = (typeof leadStatuses)[number];

/** The ones that still need work. Only these can be due. */
export const openStatuses: LeadStatus[] = ["new", "contacted", "qualified", "proposal"];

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
  "mail",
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
interface Work {
  assigneeId: string | null;
  /** A day on the office calendar, written as 2027-01-31. */
  followUpOn: string | null;
  /** In dollars, to the cent: what is paid once, and what is paid each month. */
  value: number | null;
  monthlyValue: number | null;
  lostReason: string | null;
}

export const noWork: Work = { assigneeId: null, followUpOn: null, value: null, monthlyValue: null, lostReason: null };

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
  /** When they wrote the earliest mail that nobody has answered. */
  waitingSince?: string;
  /** When mail to their present address came back. */
  bouncedAt?: string;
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

/** When the lead's meeting is, if it stands and lies ahead. */
export function upcomingMeeting({ meeting }: { meeting?: Meeting }): string | undefined {
  return meeting && !meeting.cancelled && Date.parse(meeting.at) > Date.now() ? meeting.at : undefined;
}

/** What a form may add to its fields. Each is absent unless it was given. */
export interface Extras {
  urgent?: boolean;
  preferredTimes?: string[];
  /** The visitor's own. */
  timeZone?: string;
  bidDueOn?: string;
}

/** The two shipped forms are kinds of their own. */
export const leadKinds = ["contact", "quote", "form"] as const;
export type LeadKind = (typeof leadKinds)[number];

export interface Submission extends Extras, Partial<Score> {
  kind: LeadKind;
  /** The form's slug, and its name and revision when it was answered. */
  form: string;
  formTitle: string;
  revision: number;
  answers: Answer[];
  /** False for such as a job application, which is never overdue and is not in Results. */
  sales?: boolean;
}

export type Lead = LeadRecord & Submission;

export interface Sender {
  name: string;
  email: string;
  phone: string;
  organization: string;
}

type Answered = Pick<Submission, "answers">;

const textAs = ({ answers }: Answered, role: Role): string =>
  answers.find((answer) => answer.role === role && answer.text)?.text ?? "";

/** The desk and the mail call every lead something. */
export function senderOf(lead: Answered): Sender {
  const [email, phone, organization] = [textAs(lead, "email"), textAs(lead, "phone"), textAs(lead, "organization")];
  return { name: textAs(lead, "name") || organization || phone || email, email, phone, organization };
}

/** A detail that the form never asked for is added to its answers. */
export function withSender(lead: Lead, sender: Sender): Lead {
  const answers = [...lead.answers];
  for (const role of ["name", "email", "phone", "organization"] as const) {
    const text = sender[role];
    if (text === senderOf(lead)[role]) continue;
    const at = answers.findIndex((answer) => answer.role === role);
    const type = role === "email" || role === "phone" ? role : "text";
    const answer = answers[at] ?? {
      id: `staff:${role}`,
      type,
      label: role.charAt(0).toUpperCase() + role.slice(1),
      role,
    };
    answers[at < 0 ? answers.length : at] = { ...answer, value: text, text };
  }
  return { ...lead, answers, bouncedAt: sender.email === senderOf(lead).email ? lead.bouncedAt : undefined };
}

export const givenNameOf = (lead: Answered): string => textAs(lead, "name");
export const messageOf = (lead: Answered): string => textAs(lead, "message");

/** "Ana Ruiz, Example County". */
export function leadTitle(lead: Answered): string {
  const { name, organization } = senderOf(lead);
  return [...new Set([name, organization])].filter(Boolean).join(", ");
}

/** A short mark of each cell of the row that a lead was last imported from, by which a mended row is known. */
export type ImportedCells = Record<
  keyof Sender | "words" | "message" | "services" | "value" | "date" | "status",
  string
> &
  Partial<Record<"monthlyValue" | "assignee", string>>;
