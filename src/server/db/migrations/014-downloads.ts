import { migrationOf } from "./migration-of";

export const downloads = migrationOf([
  "create table downloads (id text primary key, hash text not null, changed_by text not null, changed_at text not null)",
  "alter table files add column download_id text references downloads on delete cascade",
  "create index files_by_download on files (download_id)",
]);
