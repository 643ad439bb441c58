// A trip to the provider and back. The session's cookie is withheld on the way back, so each trip has a cookie of its own.
import { randomBytes } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import { signInFailures } from "~/domain/sign-in";
import type { Context } from "../../context";
import { Problem } from "../../http/problem";
import { limitAddress } from "../../limits/rate-limit";
import { minute, second, timeFromNow } from "../../time";
import { hashSecret } from "../passwords";
import { type Checks, explain, signInUrl } from "./openid";

export const callbackPath = "/api/admin/login/callback";
export const noProvider = new Problem(404, "This site has no sign-in provider.");

const lifetimeMs = 15 * minute;
/** So that the cookie stays under a browser's 4 kB. */
const longestPlace = 2000;

export interface Errand {
  /** The query of the panel's address to come back to. */
  place?: string;
  /** To bind an account: the link being accepted, or the session that asked. */
  linkId?: string;
  session?: string;
}
export type Trip = Errand & Checks & { endsAt: string };

/** Named after the trip, so that two tabs can be on their way at once. */
const cookieOf = (state: string): string => `desk_trip_${hashSecret(state).slice(0, 8)}`;
const random = (): string => randomBytes(32).toString("base64url");

export async function beginTrip(context: Context, reply: FastifyReply, errand: Errand): Promise<{ url: string }> {
  const { provider, siteUrl, https } = context.config;
  if (!provider) throw noProvider;
  await limitAddress(context, "providerCalls", reply.request.ip);
  const place = new URLSearchParams(errand.place).toString();
  const trip: Trip = {
    ...errand,
    place: place.length > longestPlace ? "" : place,
    state: random(),
    nonce: random(),
    verifier: random(),
    endsAt: timeFromNow(lifetimeMs),
  };
  const url = await signInUrl(provider, siteUrl + callbackPath, trip).catch((error: unknown) => {
    const { failure, reason } = explain(error);
    context.log.warn({ reason }, "the sign-in provider failed");
    throw new Problem(503, signInFailures[failure]);
  });
  const packed = Buffer.from(JSON.stringify(trip)).toString("base64url");
  reply.setCookie(cookieOf(trip.state), `${packed}.${context.sign("trip", packed)}`, {
    path: callbackPath,
    httpOnly: true,
    sameSite: "lax",
    secure: https,
    maxAge: lifetimeMs / second,
  });
  return { url };
}

export function endTrip(
  { sign }: Context,
  { cookies }: FastifyRequest,
  reply: FastifyReply,
  state: string,
): Trip | undefined {
  const [packed = "", signature = ""] = cookies[cookieOf(state)]?.split(".") ?? [];
  if (hashSecret(signature) !== hashSecret(sign("trip", packed))) return undefined;
  reply.clearCookie(cookieOf(state), { path: callbackPath });
  return JSON.parse(Buffer.from(packed, "base64url").toString());
}
