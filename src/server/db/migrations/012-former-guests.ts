import { migrationOf } from "./migration-of";

export const formerGuests = migrationOf([
  "alter table outbox add column former_address text",
  "create index outbox_former_address on outbox (former_address) where former_address is not null",
]);
