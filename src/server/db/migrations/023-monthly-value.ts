import { migrationOf } from "./migration-of";

export const monthlyValue = migrationOf([
  "alter table leads add column monthly_value double precision",
  "drop index leads_for_results",
  // Without its condition, SQLite prefers the narrower `leads_by_age`, and then reads every row.
  `create index leads_for_results on leads
    (created_at, status, value, monthly_value, answer_seconds, page_key, source_key, campaign_key, inquiry_id, form, sales)
    where sales = 1 and status != 'spam'`,
  "drop index leads_by_age",
  "create index leads_by_age on leads (created_at, id, status, assignee_id, follow_up_on, sales)",
  // A query uses one of these only if it repeats the condition.
  `create index leads_with_value on leads
    (status, kind, form, assignee_id, value, monthly_value, sales, follow_up_on, created_at)
    where coalesce(value, monthly_value) is not null`,
  `create index leads_from_ads on leads (status, created_at) where source like '%"gclid":%'`,
]);
