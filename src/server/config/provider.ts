import { fetchUrl, invalid, read } from "./readers";
import type { Settings } from "./settings";

/** The OpenID Connect provider that staff may sign in with. */
export interface ProviderConfig {
  /** "Microsoft", "Google", or else its host. */
  name: string;
  issuer: string;
  clientId: string;
  clientSecret: string;
}

const microsoftHost = /\.(microsoftonline\.(com|us|cn)|microsoft\.com|windows\.net)$/;
const oneTenant = /^\/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\/v2\.0\/?$/i;

export function readProvider(settings: Settings): ProviderConfig | undefined {
  const { OIDC_ISSUER: typed, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = settings;
  if (!typed && !clientId && !clientSecret) return undefined;
  if (!typed) throw invalid("OIDC_ISSUER", "is needed with the other OIDC settings");
  if (!clientId) throw invalid("OIDC_CLIENT_ID", "is needed with OIDC_ISSUER");
  if (!clientSecret) throw invalid("OIDC_CLIENT_SECRET", "is needed with OIDC_ISSUER");
  // Providers show the address of their description more often than the issuer itself.
  const issuer = read(fetchUrl, typed.replace(/\/\.well-known\/openid-configuration$/, ""), "OIDC_ISSUER");
  const { protocol, hostname, pathname } = new URL(issuer);
  if (protocol === "http:" && !["localhost", "127.0.0.1", "[::1]"].includes(hostname))
    throw invalid("OIDC_ISSUER", "must start with https://");
  if (!microsoftHost.test(hostname))
    return { name: hostname === "accounts.google.com" ? "Google" : hostname, issuer, clientId, clientSecret };
  if (!oneTenant.test(pathname)) {
    throw invalid(
      "OIDC_ISSUER",
      "must name your own tenant by its id, never common or organizations: https://login.microsoftonline.com/TENANT-ID/v2.0",
    );
  }
  return { name: "Microsoft", issuer: issuer.toLowerCase().replace(/\/$/, ""), clientId, clientSecret };
}
