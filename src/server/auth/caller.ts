import type { CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyRequest } from "fastify";
import type { Me } from "~/api/me";
import { type Access, mayUse } from "~/domain/staff";
import type { Config } from "../config/config";
import type { Context } from "../context";
import type { Database } from "../db/tables";
import { Problem } from "../http/problem";
import { sharedId } from "./grants";
import { hashSecret, noPassword } from "./passwords";
import { isLinked, providerIsRequired, secondFactorIsRequired, sharedPasswordIsOn } from "./policy";
import type { Session } from "./sessions";

export const sessionCookie = "desk_session";

/** With no expiry date, the cookie ends with the browser session. */
export function sessionCookieOptions({ https }: Config): CookieSerializeOptions {
  return { path: "/", httpOnly: true, sameSite: "strict", secure: https };
}

export type Caller = Me & { session?: Session };

declare module "fastify" {
  interface FastifyRequest {
    /** Set before the handler of any route that is not open to anyone. */
    caller: Caller;
  }
}

export const sharedLogin = {
  id: sharedId,
  name: "Shared login",
  email: "",
  role: "owner",
  via: "shared password",
  secondFactor: "off",
} as const;

async function byToken(db: Database, token: string): Promise<Caller | undefined> {
  const row = await db
    .selectFrom("api_tokens")
    .select(["id", "name", "role"])
    .where("token_hash", "=", hashSecret(token))
    .executeTakeFirst();
  return row && { ...row, name: `${row.name} (API token)`, email: "", via: "token", secondFactor: "off" };
}

/** Read afresh for each request, so that a new role, or being disabled, takes effect at once. */
async function bySession({ db, sessions, config }: Context, token: string | undefined): Promise<Caller | undefined> {
  const session = token ? await sessions.find(token) : undefined;
  if (!session) return undefined;
  if (!session.staffId) return (await sharedPasswordIsOn(db)) ? { ...sharedLogin, session } : undefined;
  const person = await db.selectFrom("staff").selectAll().where("id", "=", session.staffId).executeTakeFirst();
  if (!person || person.disabled) return undefined;
  const required = await providerIsRequired(db);
  if (required && !session.byProvider) return undefined;
  const { id, name, email, role } = person;
  // The provider has second factors of its own.
  const needsFactor = !session.byProvider && (await secondFactorIsRequired(db));
  const secondFactor = person.totp_secret ? "on" : needsFactor ? "required" : "off";
  const provider = config.provider && {
    name: config.provider.name,
    required,
    linkedAs: isLinked(config, person) ? person.provider_label : null,
    hasPassword: person.password_hash !== noPassword,
  };
  return { id, name, email, role, signature: person.signature ?? "", via: "account", secondFactor, provider, session };
}

/** Finds out who is calling, and refuses them unless they have this access. */
export async function authorize(context: Context, request: FastifyRequest, access: Access): Promise<Caller> {
  // Only our own kind of token counts: a proxy in front may use this header for a login of its own.
  const token = /^Bearer +(bw_\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
  const caller = await (token ? byToken(context.db, token) : bySession(context, request.cookies[sessionCookie]));
  if (!caller) throw new Problem(401, "Please log in.");
  if (!mayUse(caller.role, access)) throw new Problem(403, `The ${caller.role} role cannot do this.`);
  if (caller.secondFactor === "required" && access !== "staff")
    throw new Problem(403, "Please set up your second factor first.");
  return caller;
}
