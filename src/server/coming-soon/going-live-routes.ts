import type { Context } from "../context";
import type { Router } from "../http/router";
import { setLive } from "./live";

export function goingLiveRoutes(route: Router, { content }: Context): void {
  route("PATCH /api/admin/launch", async ({ body, caller }) => {
    await content.change((db) => setLive(db, caller, body.live));
    return body;
  });
}
