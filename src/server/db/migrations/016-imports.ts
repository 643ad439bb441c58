import { migrationOf } from "./migration-of";

export const imports = migrationOf([
  `create table imports (
    id text primary key, site text not null, stage text not null, redirects text not null,
    created_by text not null, created_at text not null)`,
  `create table import_items (
    id text primary key, import_id text not null references imports on delete cascade, kind text not null,
    source text not null, title text not null, addresses text not null, target text, path text,
    state text not null, publish_at text, notes text not null, pending integer not null, made_at text, data text)`,
  "create index import_items_by_import on import_items (import_id, pending, id)",
  "create index import_items_by_source on import_items (source)",
  "alter table files add column import_id text references imports on delete cascade",
  "create index files_by_import on files (import_id)",
]);
