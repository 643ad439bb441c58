import { type Migration, PostgresAdapter, sql } from "kysely";
import { migrationOf } from "./migration-of";

export const inquiries: Migration = {
  async up(db): Promise<void> {
    await migrationOf([
      "alter table leads add column inquiry_id text",
      "create index leads_by_inquiry on leads (inquiry_id) where inquiry_id is not null",
      "drop index leads_by_channel",
      "drop index leads_by_services",
      "drop index leads_for_results",
      // For cents, which SQLite keeps in any column.
      ...(db.getExecutor().adapter instanceof PostgresAdapter
        ? ["alter table leads alter column value type double precision"]
        : []),
      "create index leads_by_channel on leads (channel, created_at, status, inquiry_id)",
      "create index leads_by_services on leads (services, created_at, status, inquiry_id)",
      `create index leads_for_results on leads
        (created_at, status, value, answer_seconds, page_key, source_key, campaign_key, inquiry_id)`,
    ]).up(db);

    const corrections = await sql<{ id: string; fields: string }>`
      select id, fields from leads where fields like '%"corrects":{%' order by created_at`.execute(db);
    const firstOf = new Map<string, string>();
    for (const { id, fields } of corrections.rows) {
      const earlier: string = JSON.parse(fields).corrects.id;
      firstOf.set(id, firstOf.get(earlier) ?? earlier);
      await sql`update leads set inquiry_id = ${firstOf.get(id)} where id in (${id}, ${earlier})`.execute(db);
    }
  },
};
