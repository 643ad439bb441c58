import type { Submission } from "~/domain/leads/lead";
import { trapField } from "~/domain/leads/schemas";
import { usableSource } from "~/domain/leads/source";
import { createAltchaChallenge } from "../../captcha/altcha";
import type { Context } from "../../context";
import type { Router } from "../../http/router";
import { allowSlowBody } from "../../http/slow-bodies";
import { readAttempt, usableKeys } from "./idempotency";
import { receiveLead } from "./receive-lead";

export function formRoutes(route: Router, context: Context): void {
  for (const [kind, key] of [
    ["contact", "POST /api/contact"],
    ["quote", "POST /api/pentest-quote"],
  ] as const) {
    route(key, async ({ body, headers, ip, laterParts, raw }) => {
      const { captchaToken, source, earlierKeys, [trapField]: trap, ...fields } = body;
      const submission = { kind, ...fields } as Submission;
      const receipt = await receiveLead(context, {
        submission,
        source: usableSource(source),
        trapped: typeof trap === "string" && trap.trim() !== "",
        captchaToken,
        ip,
        attempt: readAttempt(headers["idempotency-key"], submission),
        earlierKeys: usableKeys(earlierKeys),
        readFiles:
          laterParts &&
          (() => {
            allowSlowBody(raw);
            return laterParts;
          }),
      });
      // A repeat is answered at once, but its sender hears that only after sending the files again.
      if (laterParts) allowSlowBody(raw);
      return receipt;
    });
  }
  route("GET /api/captcha/challenge", () => createAltchaChallenge(context.sign));
}
