import { type Migration, sql } from "kysely";

/** With no MAIL_TO, lead mail used to follow the published company address. It stays where it goes today. */
export const formerMailbox: Migration = {
  async up(db): Promise<void> {
    const { rows } = await sql<{ data: string }>`select data from documents
      join revisions on revisions.id = published_id where documents.id = 'company'`.execute(db);
    for (const { data } of rows)
      await sql`insert into site_state (id, value) values ('formerMailbox', ${JSON.parse(data).email})`.execute(db);
  },
};
