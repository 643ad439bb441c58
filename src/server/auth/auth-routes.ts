import { setTimeout as delay } from "node:timers/promises";
import type { Context } from "../context";
import { countRows } from "../db/listing";
import type { Router } from "../http/router";
import { limitAddress, takeAllowance } from "../limits/rate-limit";
import { sessionCookie, sessionCookieOptions } from "./caller";
import { acceptLink, holderOfToken, issueLink } from "./links";
import { activePerson, evenAnswerMs, logIn } from "./log-in";
import { noPassword } from "./passwords";
import { providerIsRequired, requirePasswordsOn, sharedPasswordIsOn } from "./policy";

async function mailResetLink(context: Context, email: string): Promise<void> {
  const person = await activePerson(context.db, email);
  // Only an owner can renew an invitation, or give a password to someone who joined without one.
  if (!person?.password_hash || person.password_hash === noPassword) return;
  if (!(await takeAllowance(context, "resetMail", person.id))) return;
  await context.db.transaction().execute((db) => issueLink({ ...context, db }, person, person.id));
  context.wakeOutbox();
}

export function authRoutes(route: Router, context: Context): void {
  const { db, sessions, config } = context;
  const cookie = sessionCookieOptions(config);

  async function offeredProvider(): Promise<{ name: string; required: boolean } | undefined> {
    return config.provider && { name: config.provider.name, required: await providerIsRequired(db) };
  }

  route("GET /api/admin/login", async () => ({
    accounts: (await countRows(db.selectFrom("staff").where("password_hash", "is not", null))) > 0,
    sharedPassword: await sharedPasswordIsOn(db),
    provider: await offeredProvider(),
  }));

  route("POST /api/admin/login", async ({ body, ip, headers }, reply) => {
    await requirePasswordsOn(context);
    reply.setCookie(sessionCookie, await logIn(context, body, ip, headers["user-agent"]), cookie);
  });

  route("POST /api/admin/logout", async ({ caller }, reply) => {
    if (caller.session) await sessions.close(caller.session.id);
    reply.clearCookie(sessionCookie, cookie);
  });

  route("POST /api/admin/password-reset", async ({ body, ip }) => {
    await requirePasswordsOn(context);
    await limitAddress(context, "resetRequests", ip);
    await Promise.all([mailResetLink(context, body.email), delay(evenAnswerMs)]);
  });

  route("POST /api/admin/invitations/inspect", async ({ body }) => {
    const { name, email, mayBind } = await holderOfToken(context, body.token);
    return { name, email, provider: mayBind ? await offeredProvider() : undefined };
  });
  route("POST /api/admin/invitations/accept", ({ body }) => acceptLink(context, body.token, body.password));
}
