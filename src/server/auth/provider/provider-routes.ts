import type { SignInFailure } from "~/domain/sign-in";
import { paths } from "~/site/paths";
import type { ProviderConfig } from "../../config/provider";
import type { Context } from "../../context";
import type { StaffRow } from "../../db/tables";
import { Problem } from "../../http/problem";
import type { Router } from "../../http/router";
import { networkOf, takeAllowance } from "../../limits/rate-limit";
import { timeFromNow } from "../../time";
import { sessionCookie, sessionCookieOptions } from "../caller";
import { holderOfToken } from "../links";
import { admit } from "./admit";
import { explain, identify } from "./openid";
import { beginTrip, callbackPath, endTrip, noProvider, type Trip } from "./trip";

export function providerRoutes(route: Router, context: Context): void {
  const { config, sessions, log } = context;

  async function whoReturns(
    provider: ProviderConfig,
    answer: URL,
    trip: Trip | undefined,
    ip: string,
  ): Promise<StaffRow | SignInFailure> {
    if (!trip || trip.endsAt < timeFromNow()) return "lapsed";
    if (!(await takeAllowance(context, "providerCalls", networkOf(ip)))) return "tooMany";
    const identity = await identify(provider, answer, trip).catch((error: unknown) => {
      const { failure, reason } = explain(error);
      log.warn({ reason }, "the sign-in provider failed");
      return failure;
    });
    return typeof identity === "string" ? identity : admit(context, provider, identity, trip);
  }

  route("POST /api/admin/login/provider", async ({ body }, reply) => {
    const holder = body.token === undefined ? undefined : await holderOfToken(context, body.token);
    if (holder && !holder.mayBind) throw new Problem(403, "This link only resets a password.");
    return beginTrip(context, reply, { place: body.place, linkId: holder?.linkId });
  });

  route("GET /api/admin/login/callback", async (request, reply) => {
    if (!config.provider) throw noProvider;
    const answer = new URL(callbackPath + new URL(request.url, config.siteUrl).search, config.siteUrl);
    const trip = endTrip(context, request, reply, answer.searchParams.get("state") ?? "");
    const person = await whoReturns(config.provider, answer, trip, request.ip);
    const place = new URLSearchParams(trip?.place);
    if (typeof person === "string") place.set("failure", person);
    else {
      place.delete("token");
      const token = await sessions.open(person.id, request.headers["user-agent"], true);
      reply.setCookie(sessionCookie, token, sessionCookieOptions(config));
    }
    // The panel's page needs no session, and its own requests, which do, are same-site again.
    reply.header("location", place.size > 0 ? `${paths.admin}?${place}` : paths.admin);
  });
}
