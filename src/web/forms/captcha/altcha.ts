// ALTCHA's proof of work, for the box that `captcha.tsx` draws. The library's own widget would weigh 29 kB.
import { type Challenge, solveChallenge } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/web/pbkdf2";
import type { PathOf } from "~/api";
import { altchaLifetimeMs } from "~/domain/captcha";
import { request } from "../../client/request";
import type { Widget, WidgetOptions } from "./widget";

export type AltchaState = "unverified" | "verifying" | "verified";

const challengeTimeoutMs = 15_000;
/** Searches that run side by side. The browser hashes off the page's thread, so they need no workers. */
const lanes = 4;

async function makeToken(): Promise<string> {
  const reply = await request("/api/captcha/challenge" satisfies PathOf<"GET">, {
    signal: AbortSignal.timeout(challengeTimeoutMs),
  });
  const challenge: Challenge = await reply.json();
  const controller = new AbortController();
  const searches = Array.from({ length: lanes }, (_lane, counterStart) =>
    solveChallenge({ challenge, deriveKey, controller, counterStart, counterStep: lanes }),
  );
  const solution = await Promise.race(searches).finally(() => controller.abort());
  if (!solution) throw new Error("The challenge took too long.");
  return btoa(JSON.stringify({ challenge, solution }));
}

export function startAltcha(
  { automatic, onChange }: Omit<WidgetOptions, "siteKey">,
  show: (state: AltchaState) => void,
): Widget {
  /** The work under way. Once this is cleared or replaced, its result is ignored. */
  let work: Promise<string> | undefined;
  let expiry: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    work = undefined;
    clearTimeout(expiry);
  }

  function settle(token: string, problem?: "expired" | "failed"): void {
    work = undefined;
    if (!token) stop();
    show(token ? "verified" : "unverified");
    onChange(token, problem);
  }

  function solve(): void {
    stop();
    const own = makeToken();
    work = own;
    own.then(
      (token) => work === own && settle(token),
      () => work === own && settle("", "failed"),
    );
    // Counted from now, since the visitor's clock may disagree with the server's.
    expiry = setTimeout(() => settle("", "expired"), altchaLifetimeMs);
    show("verifying");
    onChange("");
  }

  return {
    // Our server spends a token in the transaction that stores the lead.
    outlivesFailedSend: true,
    isSolving: () => work !== undefined,
    reset: (isWanted = automatic) => (isWanted ? solve() : settle("")),
    remove: stop,
  };
}
