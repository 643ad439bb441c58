import type { Tables } from "./tables";

interface TableClass {
  /**
   * `copied` goes with a backup, and a restore replaces it. So does `access`, unless the site has a team of its own.
   * `merged` is only added to. `recounted` is worked out again after a restore. `local` belongs to one installation.
   */
  backup: "copied" | "access" | "merged" | "recounted" | "local";
  /** What the owner calls one row, which a restore asks before it replaces. Null for bookkeeping, or part of another row. */
  holds: string | null;
  /** What erasing a visitor's address does to it. */
  erasure: "deleted" | "goes with its owner" | "holds nothing of visitors" | "holds keyed hashes";
}

/** A table that is missing here is a type error. Parents come before the tables that refer to them. */
export const tableClasses = {
  staff: { backup: "access", holds: "staff account", erasure: "holds nothing of visitors" },
  recovery_codes: { backup: "access", holds: null, erasure: "holds nothing of visitors" },
  calendars: { backup: "access", holds: null, erasure: "holds nothing of visitors" },
  api_tokens: { backup: "access", holds: "API token", erasure: "holds nothing of visitors" },
  audit: { backup: "merged", holds: null, erasure: "holds nothing of visitors" },
  erasures: { backup: "merged", holds: null, erasure: "holds keyed hashes" },
  documents: { backup: "copied", holds: "stored document", erasure: "holds nothing of visitors" },
  revisions: { backup: "copied", holds: null, erasure: "holds nothing of visitors" },
  form_revisions: { backup: "copied", holds: null, erasure: "holds nothing of visitors" },
  leads: { backup: "copied", holds: "lead", erasure: "deleted" },
  notes: { backup: "copied", holds: null, erasure: "goes with its owner" },
  timeline: { backup: "copied", holds: null, erasure: "goes with its owner" },
  messages: { backup: "copied", holds: null, erasure: "goes with its owner" },
  filed_mail: { backup: "copied", holds: null, erasure: "holds nothing of visitors" },
  pictures: { backup: "copied", holds: "picture", erasure: "holds nothing of visitors" },
  downloads: { backup: "copied", holds: "uploaded file", erasure: "holds nothing of visitors" },
  imports: { backup: "copied", holds: null, erasure: "holds nothing of visitors" },
  import_items: { backup: "copied", holds: null, erasure: "holds nothing of visitors" },
  files: { backup: "copied", holds: null, erasure: "goes with its owner" },
  file_chunks: { backup: "copied", holds: null, erasure: "goes with its owner" },
  subscribers: { backup: "copied", holds: "subscriber", erasure: "deleted" },
  outbox: { backup: "copied", holds: null, erasure: "goes with its owner" },
  idempotency_keys: { backup: "copied", holds: null, erasure: "goes with its owner" },
  site_state: { backup: "copied", holds: null, erasure: "holds nothing of visitors" },
  visits: { backup: "copied", holds: "daily visit total", erasure: "holds nothing of visitors" },
  lead_counts: { backup: "recounted", holds: null, erasure: "holds nothing of visitors" },
  readings: { backup: "local", holds: null, erasure: "holds nothing of visitors" },
  spent_captchas: { backup: "local", holds: null, erasure: "holds nothing of visitors" },
  staff_links: { backup: "local", holds: null, erasure: "holds nothing of visitors" },
  sessions: { backup: "local", holds: null, erasure: "holds nothing of visitors" },
  rate_counters: { backup: "local", holds: null, erasure: "holds keyed hashes" },
  secrets: { backup: "local", holds: null, erasure: "holds nothing of visitors" },
} as const satisfies Record<keyof Tables, TableClass>;

type Classed<Backup> = {
  [Name in keyof Tables]: (typeof tableClasses)[Name]["backup"] extends Backup ? Name : never;
}[keyof Tables];

export function tablesThatAre<Backup extends TableClass["backup"]>(...classes: Backup[]): Classed<Backup>[] {
  return Object.entries(tableClasses).flatMap(([name, table]) =>
    classes.includes(table.backup as Backup) ? [name as Classed<Backup>] : [],
  );
}
