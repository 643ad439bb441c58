import type { Answer } from "~/domain/forms/form";
import { enteredLeadSchema, leadValue, monthlyLeadValue } from "~/domain/leads/desk-schemas";
import { type DateOrder, type ImportField, importFields } from "~/domain/leads/import-fields";
import { type LeadStatus, leadStatuses, statusLabel } from "~/domain/leads/lead";
import { bareAddress, emailKey, isEmailAddress } from "~/domain/leads/plain-text";
import { limits } from "~/domain/limits";
import { foldForSearch } from "../../db/search";
import { timeFromNow } from "../../time";
import { enteredLead } from "../desk/enter-leads";
import { cellsOf, type ImportedLead, identityOf } from "./known-leads";
import { isAmbiguous, readDate } from "./read-date";

export interface Reading {
  by: string;
  fields: (ImportField | undefined)[];
  keptOf(cells: string[]): Answer[];
  /** Those whom a lead can be assigned to. */
  people: { id: string; name: string; email: string }[];
  dateOrder?: DateOrder;
  /** For rows that have none. */
  status: LeadStatus;
  timeZone: string;
}

/** As HubSpot and Salesforce name them. */
const otherStatuses = new Map<string, LeadStatus>([
  ["open", "new"],
  ["open not contacted", "new"],
  ["working contacted", "contacted"],
  ["nurturing", "contacted"],
  ["closed converted", "qualified"],
  ["closed not converted", "lost"],
  ["attempted to contact", "contacted"],
  ["connected", "contacted"],
  ["in progress", "contacted"],
  ["working", "contacted"],
  ["open deal", "qualified"],
  ["proposal sent", "proposal"],
  ["proposal/price quote", "proposal"],
  ["negotiation/review", "proposal"],
  ["contract sent", "proposal"],
  ["closed won", "won"],
  ["closed lost", "lost"],
  ["unqualified", "lost"],
  ["bad timing", "lost"],
]);

/** What people and spreadsheets write in a cell that has nothing to say. */
const standIn = /^(n\/?a|none|null|nan|tbd|unknown|\$? ?[-–—?]+|#(n\/a|\w+[!?]|div\/0!))$/i;
const mayStandIn: ImportField[] = ["email", "phone", "value", "monthlyValue", "assignee", "date", "status"];

/** A spreadsheet may write 1.25E+04, more decimals than cents, or, set to another country, 1.250,50. */
function plainAmount(cell: string): string {
  const amount = /^(\d+|\d{1,3}(\.\d{3})+),\d\d$/.test(cell) ? cell.replaceAll(".", "").replace(",", ".") : cell;
  return /^\d+(\.\d{4,}|(\.\d+)?e[+-]?\d+)$/i.test(amount) ? Number(amount).toFixed(2) : amount;
}

/** Google puts ::: between the values of one cell, people put ; or , between addresses, and Meta puts p: before a phone. */
function valuesIn(cell: string, field: ImportField): string[] {
  const isList = field === "email" && cell.indexOf("@") < cell.lastIndexOf("@");
  const values = field === "message" ? [cell] : cell.split(isList ? /:::|[;,/\n]/ : ":::");
  return values.map((value) => value.trim().replace(/^p:(?=\+?\d)/, ""));
}

const wordsOf = (name: string): string[] => foldForSearch(name).split(/[\s,]+/);

/** By address, or by a name in any order or in part, if only one person has it. */
function personNamed(written: string, people: Reading["people"]): string | undefined {
  const named = people.filter(
    ({ name, email }) =>
      emailKey(email) === emailKey(bareAddress(written)) ||
      wordsOf(written).every((word) => wordsOf(name).includes(word)),
  );
  return named.length === 1 ? named[0]?.id : undefined;
}

/** Why a value cannot stand in its field. */
function faultOf(field: ImportField, value: string): string | undefined {
  if (field === "email") return isEmailAddress(bareAddress(value)) ? undefined : "is not a valid email address.";
  if (field === "phone" && /^\d[.,]\d+e\+\d+$/i.test(value))
    return "was shortened by a spreadsheet. Format that column as text, and save the file again.";
  if (field === "phone" && !/\p{Nd}/u.test(value)) return "is not a phone number.";
  const lengths: Partial<Record<ImportField, number>> = {
    phone: limits.phoneLength,
    services: limits.sourceValueLength,
  };
  const longest = lengths[field] ?? limits.nameLength;
  return field !== "message" && value.length > longest ? `is longer than ${longest} characters.` : undefined;
}

/** A lead and what was wrong with any cells that went into its message instead, or what is wrong with the row. */
export function readRow(
  cells: string[],
  { by, fields, dateOrder, timeZone, ...reading }: Reading,
): { lead: ImportedLead; faults: string[] } | string {
  if (cells.slice(fields.length).some(Boolean))
    return "It has more cells than the header. A comma or semicolon in a cell may lack its quotation marks.";
  const kept: string[] = [];
  const faults: string[] = [];
  const quoted = (field: ImportField, value: string): string => `${importFields[field][0]} “${value.slice(0, 80)}”`;
  function setAside(field: ImportField, value: string, fault: string): void {
    kept.push(`${importFields[field][0]}, as written: ${value}`);
    faults.push(`${quoted(field, value)} ${fault}`);
  }
  const usable = new Map<ImportField, Set<string>>();
  for (const [column, field] of fields.entries()) {
    if (!field) continue;
    for (const value of valuesIn(cells[column] ?? "", field)) {
      if (!value || (mayStandIn.includes(field) && standIn.test(value))) continue;
      const fault = faultOf(field, value);
      if (fault) setAside(field, value, fault);
      else usable.set(field, (usable.get(field) ?? new Set<string>()).add(value));
    }
  }
  const all = (field: ImportField): string[] => [...(usable.get(field) ?? [])];
  const first = (field: ImportField): string => all(field)[0]?.replace(/\s+/g, " ") ?? "";
  function read<Value>(field: ImportField, value: Value | undefined, fault: string): Value | undefined {
    if (first(field) && value === undefined) setAside(field, first(field), fault);
    return value;
  }
  if (!first("email") && !first("phone")) return [...faults, "It has no address or phone to reach them by."].join(" ");
  for (const field of ["email", "phone", "organization"] as const)
    kept.push(
      ...all(field)
        .slice(1)
        .map((value) => `Other ${field}: ${value}`),
    );

  const value = read(
    "value",
    leadValue.safeParse(plainAmount(first("value"))).data,
    "is not an amount such as $12,500.",
  );
  const monthlyValue = read(
    "monthlyValue",
    monthlyLeadValue.safeParse(plainAmount(first("monthlyValue"))).data,
    "is not an amount such as $1,500.",
  );
  const assigneeId = read(
    "assignee",
    first("assignee") ? personNamed(first("assignee"), reading.people) : undefined,
    "is not the name or address of one person on the desk.",
  );
  const written = first("status")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ");
  const status = read(
    "status",
    leadStatuses.find((known) => known === written) ?? otherStatuses.get(written),
    `is not one of ${leadStatuses.map(statusLabel).join(", ")}.`,
  );
  if (!dateOrder && first("date") && isAmbiguous(first("date")))
    return `${quoted("date", first("date"))} could be read two ways. Say whether the month or the day comes first.`;
  const now = timeFromNow();
  const instant = first("date") ? readDate(first("date"), dateOrder, timeZone) : undefined;
  const date = read(
    "date",
    instant && instant <= now ? instant : undefined,
    `is ${instant ? "in the future" : "not a date such as 2027-01-31"}, so the lead counts as today's.`,
  );

  const name = first("name") || `${first("firstName")} ${first("lastName")}`.trim();
  const entered = enteredLeadSchema.safeParse({
    name: name || first("organization") || first("email") || first("phone"),
    email: first("email"),
    phone: first("phone"),
    organization: first("organization"),
    message: [...all("message"), ...kept].join("\n\n"),
    services: all("services").join(","),
    origin: first("origin"),
  });
  if (!entered.success) return entered.error.issues.map(({ message }) => message).join(" ");

  const how = { by, how: "by import", at: now } as const;
  const plain = enteredLead("", how, entered.data);
  const lead = {
    ...plain,
    answers: [...plain.answers, ...reading.keptOf(cells)],
    createdAt: date ?? now,
    status: status ?? reading.status,
    value: value ?? null,
    monthlyValue: monthlyValue ?? null,
    assigneeId: assigneeId ?? null,
  };
  const marks = cellsOf(lead, { words: all("message").join("\n\n"), date: Boolean(date), status: Boolean(status) });
  return { lead: { ...lead, id: identityOf(marks), entered: { ...how, cells: marks } }, faults };
}
