import { type Migration, sql } from "kysely";

/** A change of content's shape: a pure function from a document's old data to its new, or to nothing if it stays. */
export type Reshape = (id: string, data: unknown) => object | undefined;

/** Runs over every revision and draft, so history and schedules come along, and so does a restored backup. */
export function contentMigration(reshape: Reshape): Migration {
  function reshaped(id: string, json: string): string | undefined {
    try {
      return JSON.stringify(reshape(id, JSON.parse(json)));
    } catch {
      // A draft may hold anything. One that has no shape at all is kept as it is.
      return undefined;
    }
  }
  return {
    async up(db): Promise<void> {
      const documents = await sql<{ id: string; draft: string | null }>`select id, draft from documents
        where id not like 'article.%'`.execute(db);
      for (const { id, draft } of documents.rows) {
        const revisions = await sql<{ id: string; data: string }>`select id, data from revisions
          where document_id = ${id}`.execute(db);
        for (const revision of revisions.rows) {
          const data = reshaped(id, revision.data);
          if (data) await sql`update revisions set data = ${data} where id = ${revision.id}`.execute(db);
        }
        const data = (draft && reshaped(id, draft)) ?? draft;
        await sql`update documents set draft = ${data} where id = ${id}`.execute(db);
      }
    },
  };
}
