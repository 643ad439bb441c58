import type { Context } from "../context";
import type { Router } from "../http/router";
import { freeTimes } from "./free-times";
import { calendarOf } from "./own-calendar";

export function meetingRoutes(route: Router, context: Context): void {
  route("GET /api/meeting-times", () => freeTimes(context));
  route("GET /api/admin/me/calendar", ({ caller }) => calendarOf(context.db, caller.id));
}
