import * as z from "zod/mini";
import { limits } from "~/domain/limits";
import { count, named, type Routes, text, time } from "./route";

const stage = z.enum(["reading", "waiting", "running", "done", "undoing", "undone"]);
export type ImportStage = z.output<typeof stage>;

const summary = z.object({
  id: text,
  /** The old site's address. */
  site: text,
  stage,
  /** Posts, pages and files, and how many of them the present stage has still to go through. */
  total: count,
  left: count,
  createdBy: text,
  createdAt: time,
});
export type ImportSummary = z.output<typeof summary>;

const item = z.object({
  title: text,
  from: text,
  id: z.nullable(text),
  path: z.nullable(text),
  /** Until the import is done, what is planned. A scheduled post is a draft with a `publishAt`. */
  state: z.enum(["published", "draft", "skipped"]),
  publishAt: z.nullable(time),
  notes: z.array(text),
});
export type ImportedItem = z.output<typeof item>;

const report = named(
  "WordPressImport",
  z.extend(summary, {
    done: z.boolean(),
    items: z.array(item),
    /** Pictures and documents. */
    files: z.object({ total: count, inZip: count, missing: z.array(z.object({ from: text, reason: text })) }),
  }),
);
export type ImportReport = z.output<typeof report>;

const upload = { access: "editor", accepts: ["multipart/form-data"] } as const;
const hasStarted = { 409: "It has been started already" };

export const wordpressRoutes = {
  "POST /api/admin/wordpress/import": {
    summary: "Import a WordPress export, sent as a `file` part. With `preview`, it waits to be started",
    ...upload,
    files: { most: 1, bytesEach: limits.exportBytes },
    body: z.object({ preview: z.optional(z.enum(["true", "false"], "Send preview as true or false.")) }),
    status: 202,
    reply: z.object({ id: text }),
    refusals: { 413: "The file is too large" },
  },
  "GET /api/admin/wordpress/import": {
    summary: "List the imports from WordPress, newest first, with their progress",
    access: "editor",
    reply: z.array(summary),
  },
  "GET /api/admin/wordpress/import/:id": {
    summary: "What an import will do, or has done, with each post and page",
    access: "editor",
    reply: report,
  },
  "POST /api/admin/wordpress/import/:id/uploads": {
    summary: "Give a waiting import a ZIP of the uploads folder, as a `file` part",
    ...upload,
    files: { most: 1, bytesEach: limits.uploadsZipBytes },
    body: z.object({}),
    reply: z.object({ found: count }),
    refusals: { ...hasStarted, 413: "The file is too large" },
  },
  "POST /api/admin/wordpress/import/:id/start": { summary: "Start a waiting import", access: "editor" },
  "DELETE /api/admin/wordpress/import/:id": {
    summary: "Drop a waiting import",
    access: "editor",
    refusals: hasStarted,
  },
  "POST /api/admin/wordpress/import/:id/undo": {
    summary: "Stop an import and remove what it brought, except what has been changed since",
    access: "editor",
  },
} as const satisfies Routes;
