import * as z from "zod/mini";
import type { Routes } from "./route";

const live = z.object({ live: z.boolean("live must be true or false.") });

export const goingLiveRoutes = {
  "PATCH /api/admin/launch": {
    summary: "Launch, which stores every document as it stands; or, with false, show strangers only Coming Soon",
    access: "owner",
    body: live,
    reply: live,
  },
  "GET /api/admin/website.zip": {
    summary: "Download every article, page, form, picture and file, as a ZIP of Markdown, JSON and files",
    access: "owner",
    reply: z.unknown(),
    produces: "application/zip",
    refusals: { 413: "It would pass 4 GB" },
  },
} satisfies Routes;
