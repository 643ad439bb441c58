// An import is a row with a stage, and a row for each post, page and file. Those rows are its plan, its queue and its report.
import type { ImportReport, ImportStage, ImportSummary } from "~/api/wordpress";
import type { Database, ImportItemRow } from "../db/tables";
import { Problem } from "../http/problem";

const noSuchImport = new Problem(404, "There is no such import. A colleague may have cancelled it.");

/** Moves an import on from one of the stages `from`, and says whether it was at one. In a transaction, it locks the row. */
export async function advance(db: Database, id: string, from: ImportStage[], stage = from[0]): Promise<boolean> {
  const moving = db.updateTable("imports").set({ stage }).where("id", "=", id).where("stage", "in", from);
  return (await moving.executeTakeFirst()).numUpdatedRows > 0;
}

/**
 * Takes an item off the queue in the transaction that does its work, unless another instance has, or the import has
 * left that stage. So a step that is cut off is done again, and none is done twice.
 */
export async function take(transaction: Database, item: ImportItemRow, stage: ImportStage): Promise<boolean> {
  if (!(await advance(transaction, item.import_id, [stage]))) return false;
  const taking = transaction.updateTable("import_items").set({ pending: 0, data: null }).where("id", "=", item.id);
  return (await taking.where("pending", "=", 1).executeTakeFirst()).numUpdatedRows > 0;
}

export async function updateItem(db: Database, id: string, changes: Partial<ImportItemRow>): Promise<void> {
  await db.updateTable("import_items").set(changes).where("id", "=", id).execute();
}

export function nextItems(db: Database, id: string, areFiles: boolean, most: number): Promise<ImportItemRow[]> {
  return db
    .selectFrom("import_items")
    .selectAll()
    .where("import_id", "=", id)
    .where("pending", "=", 1)
    .where("kind", areFiles ? "=" : "!=", "file")
    .orderBy("id")
    .limit(most)
    .execute();
}

export async function listImports(db: Database, id?: string): Promise<ImportSummary[]> {
  const rows = await db
    .selectFrom("imports")
    .leftJoin("import_items", "import_id", "imports.id")
    .select(["imports.id", "site", "stage", "created_by as createdBy", "created_at as createdAt"])
    .select(({ fn }) => [fn.count("import_items.id").as("total"), fn.sum("pending").as("left")])
    .where("stage", "!=", "reading")
    .$if(id !== undefined, (query) => query.where("imports.id", "=", String(id)))
    .groupBy("imports.id")
    .orderBy("created_at", "desc")
    .execute();
  return rows.map((row) => ({ ...row, total: Number(row.total), left: Number(row.left) }));
}

export async function requireImport(db: Database, id: string): Promise<ImportSummary> {
  const [summary] = await listImports(db, id);
  if (!summary) throw noSuchImport;
  return summary;
}

export async function readReport(db: Database, id: string): Promise<ImportReport> {
  const summary = await requireImport(db, id);
  const rows = await db
    .selectFrom("import_items")
    .select(["kind", "title", "addresses", "target", "path", "state", "publish_at", "notes"])
    .where("import_id", "=", id)
    .orderBy("id")
    .execute();
  const files = rows.filter(({ kind }) => kind === "file");
  const inZip = await db.selectFrom("files").select("id").where("import_id", "=", id).execute();
  return {
    ...summary,
    done: summary.stage === "done" || summary.stage === "undone",
    items: rows
      .filter(({ kind }) => kind !== "file")
      .map(({ title, addresses, target, path, state, publish_at, notes }) => ({
        title,
        from: JSON.parse(addresses)[0] ?? "",
        id: target,
        path,
        state,
        publishAt: publish_at,
        notes: JSON.parse(notes),
      })),
    files: {
      total: files.length,
      inZip: inZip.length,
      missing: files
        .filter(({ state }) => state === "skipped")
        .map(({ title, notes }) => ({ from: title, reason: JSON.parse(notes).join(" ") })),
    },
  };
}
