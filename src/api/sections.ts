import * as z from "zod/mini";
import { type Routes, text } from "./route";

export const sectionRoutes = {
  "GET /api/admin/sections": {
    summary: "What a new section of each kind starts as; give it an `id` of its own",
    access: "editor",
    reply: z.array(z.record(text, z.unknown())),
  },
  "GET /api/admin/sections/:type/preview": {
    summary: "A page that shows one kind of section, as HTML",
    access: "editor",
    reply: z.unknown(),
    produces: "text/html",
  },
} satisfies Routes;
