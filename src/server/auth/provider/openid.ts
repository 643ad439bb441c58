// The conversation with the provider. Nothing of it is loaded or asked for until someone signs in.
import type { Configuration } from "openid-client";
import type { SignInFailure } from "~/domain/sign-in";
import type { ProviderConfig } from "../../config/provider";

const timeoutSeconds = 8;

/** Random values that tie the provider's answer to the browser that set out. */
export interface Checks {
  state: string;
  nonce: string;
  verifier: string;
}

export interface Identity {
  /** The issuer, a space, and the id that it never gives to anyone else. */
  id: string;
  /** Only ever shown: a provider need not have verified it. */
  label: string;
}

/** Asked afresh each time, so that nobody is sent to a provider that is down. */
async function discover({ issuer, clientId, clientSecret }: ProviderConfig): Promise<Configuration> {
  const { discovery, allowInsecureRequests } = await import("openid-client");
  // The settings allow http on loopback alone.
  const execute = issuer.startsWith("http:") ? [allowInsecureRequests] : [];
  return discovery(new URL(issuer), clientId, clientSecret, undefined, { execute, timeout: timeoutSeconds });
}

export async function signInUrl(provider: ProviderConfig, callback: string, checks: Checks): Promise<string> {
  const { buildAuthorizationUrl, calculatePKCECodeChallenge } = await import("openid-client");
  return buildAuthorizationUrl(await discover(provider), {
    redirect_uri: callback,
    scope: "openid profile email",
    state: checks.state,
    nonce: checks.nonce,
    code_challenge: await calculatePKCECodeChallenge(checks.verifier),
    code_challenge_method: "S256",
    // People often have two accounts with these. Other providers may refuse the request.
    ...(["Microsoft", "Google"].includes(provider.name) && { prompt: "select_account" }),
  }).href;
}

export async function identify(provider: ProviderConfig, answer: URL, checks: Checks): Promise<Identity> {
  const { authorizationCodeGrant } = await import("openid-client");
  const tokens = await authorizationCodeGrant(await discover(provider), answer, {
    expectedState: checks.state,
    expectedNonce: checks.nonce,
    pkceCodeVerifier: checks.verifier,
  });
  const claims = tokens.claims();
  // Microsoft's `sub` changes with the app's registration. Its issuer names the tenant.
  const subject = provider.name === "Microsoft" ? claims?.oid : claims?.sub;
  if (!claims || typeof subject !== "string" || !subject) throw new Error("The ID token names nobody");
  const label = String(claims.email ?? claims.preferred_username ?? claims.name ?? "");
  return { id: `${provider.issuer} ${subject}`, label: label.replace(/\p{Cc}/gu, "").slice(0, 200) };
}

type ClientError = Error & { code?: string; error?: string; error_description?: string; status?: number };

/** What to tell the person, and what to log. The error's cause is left out, since it can hold tokens. */
export function explain(thrown: unknown): { failure: SignInFailure; reason: string } {
  const { message, code, error, error_description, status, cause } = thrown as ClientError;
  const reason = [message, code, error, error_description].filter(Boolean).join(": ");
  if (error === "access_denied") return { failure: "declined", reason };
  if (error === "invalid_grant") return { failure: "lapsed", reason };
  const isDown =
    message === "fetch failed" ||
    code === "OAUTH_TIMEOUT" ||
    error === "temporarily_unavailable" ||
    (cause instanceof Response ? cause.status : (status ?? 0)) >= 500;
  return { failure: isDown ? "unreachable" : "misconfigured", reason };
}
