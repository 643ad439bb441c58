import type { FastifyRequest } from "fastify";
import type { Checked } from "~/api";
import type { FormReceipt } from "~/api/forms";
import { addDays, clockIn } from "~/domain/calendar";
import { captchaMessage, trapField } from "~/domain/forms/form";
import { isReleased } from "~/domain/forms/released";
import { adviceIn } from "~/domain/forms/score";
import { usableSource } from "~/domain/leads/source";
import type { Form } from "~/site/forms";
import { createAltchaChallenge } from "../../captcha/altcha";
import { formAt } from "../../content/form-revisions";
import type { Context } from "../../context";
import { invalidFields, Problem } from "../../http/problem";
import type { Router } from "../../http/router";
import { allowSlowBody } from "../../http/slow-bodies";
import { readAttempt, usableKeys } from "./idempotency";
import { readSubmission } from "./read-submission";
import { receiveLead } from "./receive-lead";

type Body = Checked<"POST /api/forms/:slug", "body">;

/** The questions that a sender may have seen, the likeliest first. */
async function formsFor({ db, content }: Context, slug: string, revision?: number | null): Promise<Form[]> {
  const { site, shipped } = content;
  const named = revision == null ? undefined : await formAt(db, site, shipped, slug, revision);
  // A program that was written for a shipped form knows nothing of what the owner has added since.
  const usual = [site, ...(isReleased(slug) ? [shipped] : [])].flatMap(({ forms }) =>
    forms.filter((form) => form.slug === slug),
  );
  return named ? [named] : usual;
}

/** A tab that was opened on the last day can still send on the next. */
function refuseIfClosed({ forms, company }: Context["content"]["site"], slug: string): void {
  const closesOn = forms.find((form) => form.slug === slug)?.closesOn;
  if (closesOn && addDays(closesOn, 1) < clockIn(company.timeZone, Date.now()).day)
    throw new Problem(410, `This form has closed. Please call us at ${company.phone}.`);
}

async function receive(
  context: Context,
  slug: string,
  body: Body,
  { headers, ip, laterParts, raw }: FastifyRequest,
): Promise<FormReceipt> {
  const { answers, revision, captchaToken, source, earlierKeys, [trapField]: trap } = body;
  const { urgent, preferredTimes, timeZone, bidDueOn } = body;
  const posted = { answers, hasFiles: Boolean(laterParts), urgent, preferredTimes, timeZone, bidDueOn };
  const forms = await formsFor(context, slug, revision);
  const readings = forms.map((form) => ({ form, ...readSubmission(form, posted) }));
  const reading = readings.find(({ errors }) => Object.keys(errors).length === 0) ?? readings[0];
  if (!reading)
    throw new Problem(404, `There is no such form. Please call us at ${context.content.site.company.phone}.`);
  refuseIfClosed(context.content.site, slug);
  const { form, submission } = reading;
  const token = typeof captchaToken === "string" ? captchaToken.trim() : "";
  const errors = { ...reading.errors, ...(!token && { captchaToken: captchaMessage }) };
  if (Object.keys(errors).length > 0) throw invalidFields(errors);
  const receipt = await receiveLead(context, {
    submission,
    source: usableSource(source),
    trapped: typeof trap === "string" && trap.trim() !== "",
    captchaToken: token,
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
  const { score, outOf, band } = submission;
  return { ...receipt, score, outOf, band, advice: adviceIn(submission.answers), download: form.download };
}

export function formRoutes(route: Router, context: Context): void {
  route("POST /api/forms/:slug", (request) =>
    receive(context, request.params.slug.toLowerCase().replaceAll("\0", ""), request.body, request),
  );
  route("POST /api/contact", (request) =>
    receive(context, "contact", { ...request.body, answers: request.body }, request),
  );
  route("POST /api/pentest-quote", (request) =>
    receive(context, "quote", { ...request.body, answers: request.body }, request),
  );
  route("GET /api/captcha/challenge", () => createAltchaChallenge(context.sign));
}
