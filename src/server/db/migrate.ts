import { type Migration, sql } from "kysely";
import { OwnerError } from "../owner-error";
import { timeFromNow } from "../time";
import { initial } from "./migrations/001-initial";
import { outboxOrder } from "./migrations/002-outbox-order";
import { staff } from "./migrations/003-staff";
import { content } from "./migrations/004-content";
import { files } from "./migrations/005-files";
import { workingLeads } from "./migrations/006-working-leads";
import { urgentLeads } from "./migrations/007-urgent-leads";
import { results } from "./migrations/008-results";
import { formerMailbox } from "./migrations/009-former-mailbox";
import { linkMakers } from "./migrations/010-link-makers";
import { inquiries } from "./migrations/011-inquiries";
import { formerGuests } from "./migrations/012-former-guests";
import { sections } from "./migrations/013-sections";
import { downloads } from "./migrations/014-downloads";
import { forms } from "./migrations/015-forms";
import { imports } from "./migrations/016-imports";
import { provider } from "./migrations/019-provider";
import { messages } from "./migrations/020-messages";
import { signatures } from "./migrations/021-signatures";
import { calendars } from "./migrations/022-calendars";
import { monthlyValue } from "./migrations/023-monthly-value";
import { erasures } from "./migrations/024-erasures";
import { readings } from "./migrations/025-readings";
import { liftTimeLimits, lockMigrations } from "./postgres";
import type { Database } from "./tables";

/** A released migration never changes. A new format is a new entry. */
const migrations: Record<string, Migration> = {
  "001-initial": initial,
  "002-outbox-order": outboxOrder,
  "003-staff": staff,
  "004-content": content,
  "005-files": files,
  "006-working-leads": workingLeads,
  "007-urgent-leads": urgentLeads,
  "008-results": results,
  "009-former-mailbox": formerMailbox,
  "010-link-makers": linkMakers,
  "011-inquiries": inquiries,
  "012-former-guests": formerGuests,
  "013-sections": sections,
  "014-downloads": downloads,
  "015-forms": forms,
  "016-imports": imports,
  "019-provider": provider,
  "020-messages": messages,
  "021-signatures": signatures,
  "022-calendars": calendars,
  "023-monthly-value": monthlyValue,
  "024-erasures": erasures,
  "025-readings": readings,
};

/** The latest migration that a database has had; none, if it is not one of ours yet. Refuses one from a newer release. */
export async function storedFormat(db: Database): Promise<string | undefined> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === "kysely_migration")) return undefined;
  const rows = await db
    .withTables<{ kysely_migration: { name: string } }>()
    .selectFrom("kysely_migration")
    .select("name")
    .orderBy("name")
    .execute();
  const unknown = rows.find(({ name }) => !Object.hasOwn(migrations, name));
  if (unknown) {
    throw new OwnerError(
      `This database was written by a newer release (format ${unknown.name}) and was left untouched. Upgrade to open it.`,
    );
  }
  return rows.at(-1)?.name;
}

function migrationsAfter(format = ""): [string, Migration][] {
  return Object.entries(migrations).filter(([name]) => name > format);
}

export const isOutdated = (format?: string): boolean => migrationsAfter(format).length > 0;

export async function applyMigrations(transaction: Database): Promise<void> {
  const format = await storedFormat(transaction);
  if (!format) {
    await sql`create table if not exists kysely_migration (
      name varchar(255) not null primary key, "timestamp" varchar(255) not null)`.execute(transaction);
  }
  for (const [name, migration] of migrationsAfter(format)) {
    await migration.up(transaction);
    await sql`insert into kysely_migration values (${name}, ${timeFromNow()})`.execute(transaction);
  }
}

/**
 * Runs in one transaction under a lock, so instances that start together migrate once. Kysely's own migrator locks
 * for the session, which a pooler hands to others.
 */
export async function migrate(db: Database, upgrade = applyMigrations): Promise<void> {
  if (!isOutdated(await storedFormat(db))) return;
  await db.transaction().execute(async (transaction) => {
    await liftTimeLimits(transaction);
    await lockMigrations(transaction);
    await upgrade(transaction);
  });
}
