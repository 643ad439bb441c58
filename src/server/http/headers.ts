import { lockedDownPolicy } from "./content-security-policy";

export const cacheForever = "public, max-age=31536000, immutable";
export const cacheAnHour = "public, max-age=3600";

/** Sent with every reply. A page replaces the policy with its own. */
export function securityHeaders(https: boolean): Record<string, string> {
  return {
    "content-security-policy": lockedDownPolicy,
    "cross-origin-opener-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=(), payment=()",
    "referrer-policy": "strict-origin-when-cross-origin",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    ...(https && { "strict-transport-security": "max-age=31536000" }),
  };
}

/** The same rule for the browser, and no copy for a proxy to give to someone else. */
export function privately(cacheControl: unknown = "no-cache"): string {
  return `private, ${String(cacheControl).replace("public, ", "")}`;
}
