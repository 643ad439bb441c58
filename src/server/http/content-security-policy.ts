import { createHash } from "node:crypto";
import type { CaptchaProvider } from "~/domain/captcha";
import type { PageRoute, RenderedPage } from "~/web/for-server";

type Sources = Partial<Record<"script" | "frame" | "connect", string[]>>;

const captchaSources: Record<CaptchaProvider, Sources> = {
  altcha: {},
  recaptcha: {
    script: ["https://www.google.com/recaptcha/", "https://www.gstatic.com/recaptcha/"],
    frame: ["https://www.google.com/recaptcha/", "https://recaptcha.google.com/recaptcha/"],
    connect: ["https://www.google.com/recaptcha/"],
  },
  turnstile: { script: ["https://challenges.cloudflare.com"], frame: ["https://challenges.cloudflare.com"] },
};

const islandsWithCaptcha: PageRoute["island"][] = ["form", "newsletter"];

/** For replies that are not pages: nothing in them may load or run. */
export const lockedDownPolicy = "default-src 'none'; base-uri 'none'; frame-ancestors 'none'";

function hashSource(inlineText: string): string {
  return `'sha256-${createHash("sha256").update(inlineText).digest("base64")}'`;
}

export function pagePolicy(page: RenderedPage, island: PageRoute["island"], provider: CaptchaProvider): string {
  const { script = [], frame = [], connect = [] } = islandsWithCaptcha.includes(island) ? captchaSources[provider] : {};
  const frames = island === "admin" ? ["'self'"] : [...frame, ...page.frames];
  return [
    lockedDownPolicy,
    ["script-src 'self'", ...page.inlineScripts.map(hashSource), ...script].join(" "),
    ["style-src 'self'", ...page.inlineStyles.map(hashSource)].join(" "),
    ["connect-src 'self'", ...connect].join(" "),
    ...(frames.length > 0 ? [["frame-src", ...frames].join(" ")] : []),
    "img-src 'self'; font-src 'self'; form-action 'self'",
  ].join("; ");
}
