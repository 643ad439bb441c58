import { migrationOf } from "./migration-of";

export const erasures = migrationOf([
  "create table erasures (id text primary key, salt text not null, fingerprint text not null)",
]);
