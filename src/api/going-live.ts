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
} satisfies Routes;
