// Tells a new row from one that is here already, and from one that has been mended since it was imported.
import { flatFields } from "~/domain/forms/released";
import { type ImportedCells, type Lead, messageOf, senderOf } from "~/domain/leads/lead";
import { emailKey } from "~/domain/leads/plain-text";
import { firstPhoneIn } from "~/site/phone";
import { foldForSearch } from "../../db/search";
import type { Database } from "../../db/tables";
import { idFromKey } from "../intake/idempotency";
import { leadColumns, leadFromRow } from "../rows/lead-rows";

/** A switchboard can stand in every row, and each row is held against no more leads than this. */
const mostCompared = 50;

const mark = (text: string): string =>
  text && idFromKey("cell", foldForSearch(text).replace(/\s+/g, " ").trim() || text).slice(0, 10);

/** The same for the same lead, whichever program wrote the file. */
export function cellsOf(lead: Lead, written: { words: string; date: boolean; status: boolean }): ImportedCells {
  const { name, email, phone, organization } = senderOf(lead);
  const { servicesInterested, otherService } = flatFields<"contact">("contact", lead.answers);
  const services = lead.kind === "contact" ? [...servicesInterested.toSorted(), otherService] : [];
  return {
    name: mark(name),
    email: mark(emailKey(email)),
    phone: mark(phone.replace(/\D/g, "").replace(/^1(?=\d{10})/, "")),
    organization: mark(organization),
    words: mark(written.words),
    message: mark(messageOf(lead)),
    services: mark(services.filter(Boolean).join()),
    value: mark(String(lead.value ?? "")),
    date: written.date ? lead.createdAt.slice(0, 10) : "",
    status: written.status ? lead.status : "",
    // Absent unless given, so that a row without them keeps the identity that earlier releases gave it.
    ...(lead.monthlyValue !== null && { monthlyValue: mark(String(lead.monthlyValue)) }),
    ...(lead.assigneeId && { assignee: mark(lead.assigneeId) }),
  };
}

/** A status is left out, because it says how far a lead has come and not which lead it is. */
export const identityOf = ({ status: _status, ...cells }: ImportedCells): string =>
  idFromKey("import", Object.values(cells).join("|"));

/** The cells that say something new. An emptied one does not. */
export const changedCells = (before: ImportedCells, now: ImportedCells): (keyof ImportedCells)[] =>
  (Object.keys(now) as (keyof ImportedCells)[]).filter((cell) => now[cell] && now[cell] !== before[cell]);

export type ImportedLead = Lead & { entered: { cells: ImportedCells } };

export interface Known {
  id: string;
  name: string;
  cells: ImportedCells;
  /** Only a lead that remembers its row can tell a mended cell from one that staff have changed. */
  mendable: boolean;
}

const partsOf = (name: string): string[] => foldForSearch(name).split(/[^\p{L}\p{N}]+/u);

/** Other words, services or another day are another inquiry. When in doubt it is one, so that none is lost. */
function isSameInquiry({ cells, name, mendable }: Known, row: ImportedLead): boolean {
  const now = row.entered.cells;
  const differs = (cell: keyof ImportedCells): boolean =>
    Boolean(cells[cell] && now[cell] && cells[cell] !== now[cell]);
  if (!mendable)
    return (
      cells.name === now.name &&
      cells.message === now.message &&
      !differs("phone") &&
      !differs("email") &&
      !differs("date")
    );
  if (differs("words") || differs("services") || differs("date")) return false;
  if (!differs("name")) return true;
  // Colleagues share a phone, and sometimes a mailbox.
  const parts = partsOf(senderOf(row).name);
  return Boolean(now.email) && cells.email === now.email && partsOf(name).some((part) => part && parts.includes(part));
}

/** The stored leads that one file's rows may be. Each address and phone is looked up once, however many rows have it. */
export function knownLeads(db: Database): (rows: ImportedLead[]) => Promise<{ same?: Known; like: Known[] }[]> {
  const byKey = new Map<string, Known[]>();
  const byIdentity = new Map<string, Known>();
  return async (rows) => {
    const keys = {
      id: rows.map(({ id }) => id),
      email_key: rows.map((row) => emailKey(senderOf(row).email)),
      phone_key: rows.map((row) => firstPhoneIn(senderOf(row).phone)?.getURI() ?? ""),
    };
    for (const column of ["email_key", "phone_key", "id"] as const) {
      const sought = keys[column].filter((key) => key && !byKey.has(key) && !byIdentity.has(key));
      if (sought.length === 0) continue;
      if (column !== "id") for (const key of sought) byKey.set(key, []);
      const found = db.selectFrom("leads").select(leadColumns).select(`${column} as key`).where(column, "in", sought);
      for (const stored of await found.execute()) {
        const lead = leadFromRow(stored);
        const written = { words: messageOf(lead), date: Boolean(lead.entered), status: false };
        const cells = lead.entered?.cells ?? cellsOf(lead, written);
        const mendable = Boolean(lead.entered?.cells);
        const known = byIdentity.get(lead.id) ?? { id: lead.id, name: senderOf(lead).name, cells, mendable };
        byIdentity.set(lead.id, known).set(identityOf(cells), known);
        const others = byKey.get(stored.key);
        if (others && others.length < mostCompared) others.push(known);
      }
    }
    return rows.map((row, index) => {
      const same = byIdentity.get(row.id);
      const near = same
        ? []
        : [keys.email_key[index], keys.phone_key[index]].flatMap((key = "") => byKey.get(key) ?? []);
      return { same, like: near.filter((known) => isSameInquiry(known, row)) };
    });
  };
}
