import { migrationOf } from "./migration-of";

export const readings = migrationOf([
  `create table readings (
    id text primary key references documents on delete cascade, fingerprint text not null, reading text not null)`,
]);
