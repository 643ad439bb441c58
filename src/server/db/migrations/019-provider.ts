import { migrationOf } from "./migration-of";

export const provider = migrationOf([
  "alter table staff add column provider_id text",
  "alter table staff add column provider_label text",
  "create unique index staff_provider_id on staff (provider_id)",
  "alter table sessions add column by_provider integer not null default 0",
]);
