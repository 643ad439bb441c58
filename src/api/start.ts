import * as z from "zod/mini";
import { startSteps } from "~/domain/start-steps";
import { option } from "./lists";
import { named, type Routes, text } from "./route";

const outcomes = ["done", "skipped"] as const;
export type Outcome = (typeof outcomes)[number];

const start = named(
  "GuidedStart",
  z.object({
    /** The panel shows the way in. */
    offered: z.boolean(),
    begun: z.boolean(),
    /** Something has been published, or a lead has come. */
    inUse: z.boolean(),
    comingSoon: z.boolean(),
    steps: z.partialRecord(z.enum(startSteps), z.enum(outcomes)),
    /** The invented work that is still on the site: whole documents, or one section of one. */
    samples: z.array(z.object({ id: text, section: z.optional(text), title: text, edited: z.boolean() })),
  }),
);
export type GuidedStart = z.infer<typeof start>;

export const startRoutes = {
  "GET /api/admin/start": { summary: "Read how far the guided start has come", access: "owner", reply: start },
  "PATCH /api/admin/start": {
    summary: "Begin the guided start, note a step's outcome, or stop offering it; the site itself is not changed",
    access: "owner",
    body: z.object({
      step: z.optional(z.object({ name: option("name", startSteps), outcome: option("outcome", outcomes) })),
      closed: z.optional(z.boolean("closed must be true or false.")),
    }),
    reply: start,
  },
} satisfies Routes;
