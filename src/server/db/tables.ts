// Only text and integers are stored: they behave alike in SQLite and PostgreSQL, and libsql cannot bind a boolean.

import type { Kysely } from "kysely";
import type { ImportedItem, ImportStage } from "~/api/wordpress";
import type { LeadKind, LeadStatus, TimelineKind } from "~/domain/leads/lead";
import type { DeliveryState, MessageKind } from "~/domain/messages";
import type { Facet } from "~/domain/results";
import type { AuditKind, Role } from "~/domain/staff";

export interface LeadRow {
  id: string;
  reference: string;
  kind: LeadKind;
  status: LeadStatus;
  created_at: string;
  email_key: string;
  form: string;
  sales: 0 | 1;
  /** JSON: the answers, and whatever else has no column. */
  fields: string;
  /** JSON: a `LeadSource`. */
  source: string;
  /** What the overview groups by: the lead's channel, and a JSON list of its services. */
  channel: string;
  services: string;
  spam_reason: string | null;
  /** The outbox message that told staff it was held. */
  digest_id: string | null;
  captcha_verified: 0 | 1;
  /** Every text of the lead and its notes, folded for searching. */
  search_text: string;
  /** What a sender's other leads are found by. Blank matches nothing. */
  organization_key: string;
  phone_key: string;
  /** Which edition of `derivedColumns` filled this row. */
  derivation: number;
  assignee_id: string | null;
  follow_up_on: string | null;
  value: number | null;
  monthly_value: number | null;
  lost_reason: string | null;
  /** Shared by a lead and its corrections: the id of the first. Null for a lead that stands alone. */
  inquiry_id: string | null;
  /** See `leads/desk/first-answer.ts`. */
  answer_seconds: number | null;
  /** What results are grouped by. */
  page_key: string;
  source_key: string;
  campaign_key: string;
  urgent: 0 | 1;
  /** Null unless a meeting stands. */
  meeting_at: string | null;
  /** When an urgent lead was announced for the second time. */
  reminded_at: string | null;
}

export interface OutboxRow {
  id: string;
  kind: MessageKind;
  lead_id: string | null;
  subscriber_id: string | null;
  staff_id: string | null;
  /** Where an invitation is withdrawn from an address that the lead no longer has. */
  former_address: string | null;
  state: DeliveryState;
  attempts: number;
  /** JSON: the recipients that have accepted it, and are left out of later attempts. */
  accepted: string;
  last_error: string | null;
  created_at: string;
  /** When it was queued, or staff last asked for it to be sent. The latest goes first. */
  asked_at: string;
  next_attempt_at: string | null;
  lease_id: string | null;
  leased_until: string | null;
  finished_at: string | null;
}

export interface SubscriberRow {
  id: string;
  email: string;
  email_key: string;
  search_text: string;
  confirm_token: string;
  unsubscribe_token: string;
  requested_at: string;
  confirmed_at: string | null;
}

export interface StaffRow {
  id: string;
  name: string;
  email: string;
  email_key: string;
  role: Role;
  disabled: 0 | 1;
  /** Null until the invitation is accepted; `noPassword` if that was through the sign-in provider. */
  password_hash: string | null;
  /** The provider's issuer and its id for this person, and what it called them. */
  provider_id: string | null;
  provider_label: string | null;
  signature: string | null;
  totp_secret: string | null;
  /** A secret that has been shown, and waits for its first code. */
  totp_pending: string | null;
  /** The 30-second step of the last code used. No code of that step or an earlier one is good again. */
  totp_last_step: number;
  created_at: string;
}

/** The id is its person's. */
export interface CalendarRow {
  id: string;
  /** A secret. */
  feed_url: string;
  meeting_link: string;
  /** JSON: the `Span`s of the feed as it was at `read_at`. */
  busy: string;
  read_at: string | null;
  problem: string | null;
  due_at: string | null;
}

/** A document that has been edited. One that has not has no row, and is as shipped. */
export interface DocumentRow {
  id: string;
  version: number;
  /** JSON. It is overwritten as its author types, and becomes a revision when it is published or given up. */
  draft: string | null;
  /** The revision that stands in for the shipped file. */
  published_id: string | null;
  unpublished: 0 | 1;
  scheduled_id: string | null;
  publish_at: string | null;
  /** Why it could not be published at its time. */
  problem: string | null;
  changed_by: string;
  changed_at: string;
}

/** A post, page or file of a WordPress export. */
export interface ImportItemRow {
  id: string;
  import_id: string;
  kind: "post" | "page" | "file";
  /** What it is known by in any export of that site. */
  source: string;
  title: string;
  /** JSON: its old addresses, the usual one first. */
  addresses: string;
  /** The id of the document, picture or download. */
  target: string | null;
  path: string | null;
  state: ImportedItem["state"];
  publish_at: string | null;
  /** JSON. */
  notes: string;
  pending: 0 | 1;
  /** When an import last wrote the target, if this one made it. */
  made_at: string | null;
  /** JSON: its `Entry`, until it has been brought. */
  data: string | null;
}

/** A mail to or from a lead. Addresses are as `emailKey` gives them. */
export interface MessageRow {
  id: string;
  lead_id: string;
  direction: "in" | "out";
  from_name: string;
  from_address: string;
  /** JSON: the addresses in To and Cc. */
  recipients: string;
  subject: string;
  text: string;
  /** The earlier mail that it repeats. */
  quoted: string;
  /** Its Message-ID, if it was read from the mailbox. That of a reply from the desk is made of `id`. */
  header_id: string | null;
  /** JSON: names. */
  files_not_kept: string;
  at: string;
}

export interface Tables {
  documents: DocumentRow;
  /** Only ever appended to. `data` is JSON. */
  revisions: {
    id: string;
    document_id: string;
    kind: "published" | "scheduled" | "draft";
    data: string;
    author: string;
    at: string;
  };
  /** `data` is JSON. */
  form_revisions: { id: string; form: string; revision: number; data: string };
  /** The parsed text of each published document, by its id. `reading` is JSON. */
  readings: { id: string; fingerprint: string; reading: string };
  leads: LeadRow;
  /** Kept in step with `leads`, so that counting takes the same time however many there are. */
  lead_counts: { kind: LeadKind; status: LeadStatus; count: number };
  notes: { id: string; lead_id: string; text: string; created_at: string; author: string | null };
  timeline: { id: string; lead_id: string; at: string; author: string; kind: TimelineKind; text: string };
  messages: MessageRow;
  /** A hash for each mail that was taken from the mailbox. It outlives the lead, so that erased mail stays away. */
  filed_mail: { id: string };
  erasures: { id: string; salt: string; fingerprint: string };
  subscribers: SubscriberRow;
  outbox: OutboxRow;
  idempotency_keys: { id: string; fingerprint: string; lead_id: string; expires_at: string };
  spent_captchas: { id: string; expires_at: string };
  /** A person's has a `staff_id`. One opened by the shared password has that password's tag. */
  sessions: {
    id: string;
    staff_id: string | null;
    password_tag: string;
    by_provider: 0 | 1;
    device: string;
    expires_at: string;
  };
  staff: StaffRow;
  calendars: CalendarRow;
  /** The id is the code's hash. */
  recovery_codes: { id: string; staff_id: string };
  /** `made_by` is the id of a person, a token or the shared login. */
  staff_links: { id: string; staff_id: string; expires_at: string; made_by: string };
  /** `staff_id` is its maker, unless the shared login made it. */
  api_tokens: {
    id: string;
    name: string;
    role: Role;
    token_hash: string;
    staff_id: string | null;
    created_by: string;
    created_at: string;
  };
  audit: { id: string; at: string; author: string; kind: AuditKind; text: string };
  pictures: {
    id: string;
    alt: string;
    width: number;
    height: number;
    transparent: number;
    created_by: string;
    created_at: string;
  };
  /** A file for visitors. The id is its name, and the rest tells of its latest upload. */
  downloads: { id: string; hash: string; changed_by: string; changed_at: string };
  /** `redirects` is JSON: those planned for the old site's lists and, once it is done, all that it added. */
  imports: { id: string; site: string; stage: ImportStage; redirects: string; created_by: string; created_at: string };
  import_items: ImportItemRow;
  /** Each kind of owner has a column, so that the database deletes a file with its owner's row. */
  files: {
    id: string;
    name: string;
    bytes: number;
    picture_id: string | null;
    lead_id: string | null;
    /** Beside `lead_id`, for a file that came with a mail. */
    message_id: string | null;
    download_id: string | null;
    import_id: string | null;
  };
  /** The id is the file's, a slash and the chunk's offset. */
  file_chunks: { id: string; file_id: string; data: Buffer };
  /** Daily totals. Each visit is counted once under each facet. */
  visits: { id: string; day: string; facet: Facet; key: string; count: number };
  rate_counters: { id: string; count: number; expires_at: string };
  site_state: { id: string; value: string };
  secrets: { id: string; value: string };
}

/** The database, or a transaction on it. */
export type Database = Kysely<Tables>;
