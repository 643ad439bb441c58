import type { Checked } from "~/api";
import { type ImportReport, importedLead } from "~/api/working-leads";
import { emailKey } from "~/domain/leads/text-fields";
import type { Actor } from "../../audit/audit";
import type { Context } from "../../context";
import type { Database } from "../../db/tables";
import { Problem } from "../../http/problem";
import { type ContactLead, storeEntered } from "../enter-leads";
import { leadColumns, leadFromRow } from "../lead-rows";
import { fieldOfHeading } from "./headings";
import { isAmbiguous, provenOrder } from "./read-date";
import { identityOf, type Reading, readRow, wordsOf } from "./read-row";
import { readTable } from "./read-table";

/** Leaves out those that came earlier in the file, in an earlier import or through a form. */
async function unseen(db: Database, leads: ContactLead[], seen: Set<string>): Promise<ContactLead[]> {
  const keys = { id: leads.map(({ id }) => id), email_key: leads.map(({ email }) => emailKey(email)) };
  for (const column of ["id", "email_key"] as const) {
    // An address is looked up once, however many rows have it.
    const sought = keys[column].filter((key) => key && !seen.has(key));
    if (sought.length === 0) continue;
    for (const row of await db.selectFrom("leads").select(leadColumns).where(column, "in", sought).execute()) {
      const stored = leadFromRow(row);
      seen.add(stored.id).add(stored.entered ? identityOf(stored, true) : wordsOf(stored));
    }
  }
  for (const email of keys.email_key) seen.add(email);
  return leads.filter((lead) => !seen.has(lead.id) && !seen.has(wordsOf(lead)) && seen.add(lead.id));
}

async function knownReferences(db: Database, written: string[]): Promise<Set<string>> {
  const references = written.filter((reference) => /^[\w-]{1,40}$/.test(reference));
  if (references.length === 0) return new Set();
  const rows = await db.selectFrom("leads").select("reference").where("reference", "in", references).execute();
  return new Set(rows.map(({ reference }) => reference));
}

/** Batches are stored one by one. An import that is cut off is finished by sending the file again. */
export async function importLeads(
  { db, content }: Context,
  by: Actor,
  file: Uint8Array,
  { preview, columns, dates, status = "new" }: Checked<"POST /api/admin/leads/import", "query">,
): Promise<ImportReport> {
  const { headings, batches } = await readTable(file);
  if (columns && columns.length !== headings.length)
    throw new Problem(400, `columns names ${columns.length} columns, and the file has ${headings.length}.`);
  const fields = columns?.map((field) => field || undefined) ?? headings.map(fieldOfHeading);
  // The file is read through first, so that nothing is stored from one that is then refused.
  const writtenDates: string[] = [];
  let samples: string[] | undefined;
  for await (const batch of batches()) {
    samples ??= headings.map((_heading, column) => batch.find(({ cells }) => cells[column])?.cells[column] ?? "");
    // Cloned, because a cell keeps alive the whole piece of text that it was cut from.
    writtenDates.push(...structuredClone(batch.map(({ cells }) => cells[fields.indexOf("date")] ?? "")));
  }
  const proven = provenOrder(writtenDates);
  const reading: Reading = {
    by: by.name,
    fields,
    dateOrder: dates ?? proven,
    status,
    timeZone: content.site.company.timeZone,
  };
  const report: ImportReport = {
    columns: headings.map((heading, column) => ({
      heading,
      field: fields[column] ?? "",
      sample: samples?.[column]?.slice(0, 80) ?? "",
    })),
    ambiguousDate: (!proven && writtenDates.find(isAmbiguous)) || null,
    leads: [],
    added: 0,
    skipped: 0,
    skippedRows: [],
    problems: [],
  };
  if (!fields.includes("email") && !fields.includes("phone"))
    return {
      ...report,
      problems: [{ row: 1, message: "No column is matched to Email or Phone, so no row can be imported." }],
    };

  const seen = new Set<string>();
  for await (const batch of batches()) {
    const rowOf = new Map<ContactLead, number>();
    const referenceOf = (cells: string[]): string => cells[fields.indexOf("reference")] ?? "";
    const exported = await knownReferences(
      db,
      batch.map(({ cells }) => referenceOf(cells)),
    );
    const candidates: ContactLead[] = [];
    for (const { row, cells } of batch) {
      const lead = readRow(cells, reading);
      if (typeof lead === "string") report.problems.push({ row, message: lead });
      else {
        rowOf.set(lead, row);
        if (!exported.has(referenceOf(cells))) candidates.push(lead);
        // Parsing leaves out all that the report does not show.
        report.leads.push(importedLead.parse({ ...lead, date: cells[fields.indexOf("date")] ? lead.createdAt : null }));
      }
    }
    const fresh = await unseen(db, candidates, seen);
    for (const [lead, row] of rowOf) if (!fresh.includes(lead)) report.skippedRows.push(row);
    const added = preview || fresh.length === 0 ? fresh.length : await storeEntered(db, fresh);
    report.added += added;
    report.skipped += rowOf.size - added;
  }
  return report;
}
