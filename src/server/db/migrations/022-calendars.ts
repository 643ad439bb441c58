import { migrationOf } from "./migration-of";

export const calendars = migrationOf([
  `create table calendars (
    id text primary key references staff (id) on delete cascade,
    feed_url text not null default '',
    meeting_link text not null default '',
    busy text not null default '[]',
    problem text,
    read_at text,
    due_at text
  )`,
  "alter table leads add column meeting_at text",
  "create index leads_meeting_at on leads (meeting_at) where meeting_at is not null",
]);
