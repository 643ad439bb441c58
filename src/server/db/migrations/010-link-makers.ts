import { migrationOf } from "./migration-of";

export const linkMakers = migrationOf(["alter table staff_links add column made_by text not null default ''"]);
