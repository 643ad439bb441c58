import * as z from "zod/mini";
import { limits } from "~/domain/limits";
import { type Routes, text } from "./route";

export const articleRoutes = {
  "POST /api/admin/articles/import": {
    summary: "Make a draft of a Markdown file. The same file gives the same draft, and no article is ever replaced",
    access: "editor",
    accepts: ["text/markdown"],
    body: z.string("Send the text of a Markdown file."),
    bodyLimit: limits.documentBytes,
    /** The file's name or path, which gives the address and the date where the front matter does not. */
    query: z.object({ name: z.optional(text) }),
    status: 201,
    reply: z.object({
      id: text,
      /** Where it will be once it is published. */
      path: text,
      /** Fields of the front matter that have no place in an article. */
      leftOut: z.array(text),
      /** The file gives no date, so a new draft has today's. */
      undated: z.optional(z.boolean()),
    }),
  },
} as const satisfies Routes;
