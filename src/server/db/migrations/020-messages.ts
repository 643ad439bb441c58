import { type Migration, sql } from "kysely";
import { migrationOf } from "./migration-of";

export const messages: Migration = {
  async up(db): Promise<void> {
    await migrationOf([
      `create table messages (
        id text primary key, lead_id text not null references leads on delete cascade, direction text not null,
        from_name text not null, from_address text not null, recipients text not null, subject text not null,
        text text not null, quoted text not null, header_id text, files_not_kept text not null, at text not null)`,
      "create index messages_by_lead on messages (lead_id, at)",
      "create index messages_by_header on messages (header_id)",
      "create table filed_mail (id text primary key)",
      "alter table files add column message_id text references messages on delete set null",
      "create index files_by_message on files (message_id)",
    ]).up(db);

    const replies = await sql<Record<"id" | "lead_id" | "author" | "text" | "at", string>>`
      select id, lead_id, author, text, at from timeline where kind = 'reply'`.execute(db);
    for (const { id, lead_id, author, text, at } of replies.rows) {
      const [subject = "", ...lines] = text.replace(/^Replied: /, "").split("\n");
      await sql`insert into messages values
        (${id}, ${lead_id}, 'out', ${author}, '', '[]', ${subject}, ${lines.join("\n")}, '', null, '[]', ${at})`.execute(
        db,
      );
    }
  },
};
