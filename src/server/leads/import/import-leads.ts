import type { Checked } from "~/api";
import { type ImportReport, importedLead } from "~/api/working-leads";
import { flatFields } from "~/domain/forms/released";
import type { Context } from "../../context";
import type { Database } from "../../db/tables";
import { Problem } from "../../http/problem";
import { assignees, type Worker } from "../desk/assignees";
import { storeEntered } from "../desk/enter-leads";
import { fieldOfHeading } from "./headings";
import { keptColumns } from "./kept-columns";
import { changedCells, type ImportedLead, type Known, knownLeads } from "./known-leads";
import { mendLead } from "./mend-lead";
import { isAmbiguous, provenOrder } from "./read-date";
import { type Reading, readRow } from "./read-row";
import { readTable } from "./read-table";

async function knownReferences(db: Database, written: string[]): Promise<Set<string>> {
  const references = written.filter((reference) => /^[\w-]{1,40}$/.test(reference));
  if (references.length === 0) return new Set();
  const rows = await db.selectFrom("leads").select("reference").where("reference", "in", references).execute();
  return new Set(rows.map(({ reference }) => reference));
}

/** Batches are stored one by one. An import that is cut off is finished by sending the file again. */
export async function importLeads(
  context: Context,
  by: Worker,
  file: Uint8Array,
  { preview, columns, dates, status = "new" }: Checked<"POST /api/admin/leads/import", "query">,
): Promise<ImportReport> {
  const { db, content } = context;
  const { headings, unreadSheets, batches } = await readTable(file);
  if (columns && columns.length !== headings.length)
    throw new Problem(400, `columns names ${columns.length} columns, and the file has ${headings.length}.`);
  const fields =
    columns?.map((field) => (field && field !== "keep" ? field : undefined)) ?? headings.map(fieldOfHeading);
  const isKept = fields.map((field, column) => (columns ? columns[column] === "keep" : !field));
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
    keptOf: keptColumns(headings, isKept),
    people: await assignees(db).select(["id", "name", "email"]).execute(),
    dateOrder: dates ?? proven,
    status,
    timeZone: content.site.company.timeZone,
  };
  const report: ImportReport = {
    columns: headings.map((heading, column) => ({
      heading,
      field: fields[column] ?? "",
      kept: Boolean(isKept[column]),
      sample: samples?.[column]?.slice(0, 80) ?? "",
    })),
    ambiguousDate: (!proven && writtenDates.find(isAmbiguous)) || null,
    leads: [],
    unreadSheets,
    added: 0,
    corrected: 0,
    skipped: 0,
    skippedRows: [],
    problems: [],
    warnings: [],
  };
  if (!fields.includes("email") && !fields.includes("phone"))
    return {
      ...report,
      problems: [{ row: 1, message: "No column is matched to Email or Phone, so no row can be imported." }],
    };

  async function add(leads: ImportedLead[]): Promise<void> {
    report.added += preview || leads.length === 0 ? leads.length : await storeEntered(db, leads);
  }
  const lookUp = knownLeads(db);
  const seen = new Set<string>();
  /** The leads that a row of this file stands for. No other row may be taken for a mended copy of one. */
  const taken = new Set<string>();
  const doubtful: { row: number; lead: ImportedLead; like: Known[] }[] = [];
  for await (const batch of batches()) {
    const referenceOf = (cells: string[]): string => cells[fields.indexOf("reference")] ?? "";
    const exported = await knownReferences(
      db,
      batch.map(({ cells }) => referenceOf(cells)),
    );
    const candidates: { row: number; lead: ImportedLead }[] = [];
    for (const { row, cells } of batch) {
      const read = readRow(cells, reading);
      if (typeof read === "string") {
        report.problems.push({ row, message: read });
        continue;
      }
      const { lead, faults } = read;
      // Parsing leaves out all that the report does not show.
      report.leads.push(
        importedLead.parse({
          ...lead,
          ...flatFields("contact", lead.answers),
          date: lead.entered.cells.date ? lead.createdAt : null,
        }),
      );
      if (faults.length > 0) report.warnings.push({ row, message: faults.join(" ") });
      if (exported.has(referenceOf(cells)) || seen.has(lead.id)) report.skippedRows.push(row);
      else candidates.push({ row, lead });
      seen.add(lead.id);
    }
    const matches = await lookUp(candidates.map(({ lead }) => lead));
    const fresh: ImportedLead[] = [];
    for (const [index, { row, lead }] of candidates.entries()) {
      const { same, like = [] } = matches[index] ?? {};
      taken.add(same?.id ?? lead.id);
      if (same) report.skippedRows.push(row);
      else if (like.length > 0) doubtful.push({ row, lead, like });
      else fresh.push(lead);
    }
    await add(fresh);
  }
  // Only now is it known which leads still have their own row in the file.
  for (const { row, lead, like } of doubtful) {
    const changes = ({ cells }: Known): number => changedCells(cells, lead.entered.cells).length;
    const [known] = like.filter(({ id }) => !taken.has(id)).sort((a, b) => changes(a) - changes(b));
    if (known) taken.add(known.id);
    if (!known) await add([lead]);
    else if (!known.mendable || changes(known) === 0) report.skippedRows.push(row);
    else {
      if (!preview) await mendLead(context, by, known.id, lead);
      report.corrected++;
    }
  }
  report.skippedRows.sort((a, b) => a - b);
  return { ...report, skipped: report.leads.length - report.added - report.corrected };
}
