import { migrationOf } from "./migration-of";

export const signatures = migrationOf(["alter table staff add column signature text"]);
