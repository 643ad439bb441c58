import { setTimeout as delay } from "node:timers/promises";
import type { CookieSerializeOptions } from "@fastify/cookie";
import type { Context } from "../context";
import { countRows } from "../db/listing";
import type { Router } from "../http/router";
import { limitAddress, takeAllowance } from "../limits/rate-limit";
import { sessionCookie } from "./caller";
import { acceptLink, holderOfToken, issueLink } from "./links";
import { activePerson, evenAnswerMs, logIn } from "./log-in";
import { sharedPasswordIsOn } from "./policy";

async function mailResetLink(context: Context, email: string): Promise<void> {
  const person = await activePerson(context.db, email);
  // Only an owner can renew an invitation.
  if (!person?.password_hash || !(await takeAllowance(context, "resetMail", person.id))) return;
  await context.db.transaction().execute((db) => issueLink({ ...context, db }, person, person.id));
  context.wakeOutbox();
}

export function authRoutes(route: Router, context: Context): void {
  const { db, sessions } = context;
  // With no expiry date, the cookie ends with the browser session.
  const cookie: CookieSerializeOptions = {
    path: "/",
    httpOnly: true,
    sameSite: "strict",
    secure: context.config.https,
  };

  route("GET /api/admin/login", async () => ({
    accounts: (await countRows(db.selectFrom("staff").where("password_hash", "is not", null))) > 0,
    sharedPassword: await sharedPasswordIsOn(db),
  }));

  route("POST /api/admin/login", async ({ body, ip, headers }, reply) => {
    reply.setCookie(sessionCookie, await logIn(context, body, ip, headers["user-agent"]), cookie);
  });

  route("POST /api/admin/logout", async ({ caller }, reply) => {
    if (caller.session) await sessions.close(caller.session.id);
    reply.clearCookie(sessionCookie, cookie);
  });

  route("POST /api/admin/password-reset", async ({ body, ip }) => {
    await limitAddress(context, "resetRequests", ip);
    await Promise.all([mailResetLink(context, body.email), delay(evenAnswerMs)]);
  });

  route("POST /api/admin/invitations/inspect", async ({ body }) => {
    const { name, email } = await holderOfToken(context, body.token);
    return { name, email };
  });
  route("POST /api/admin/invitations/accept", ({ body }) => acceptLink(context, body.token, body.password));
}
