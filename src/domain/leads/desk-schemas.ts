// What staff enter about a lead. They may know less of it than a form asks for.
import * as z from "zod/mini";
import { limits } from "../limits";
import { dollars, toCents } from "../wording";
import { bareAddress, isEmailAddress } from "./plain-text";
import { documented, optionalText, requiredText } from "./text-fields";
import { blankAsNull, readDollars, readMonthlyDollars } from "./typed-values";

const valueError = {
  error: (): string =>
    `The value must be in dollars, such as $12,500 or $12,500.50, and at most ${dollars(limits.leadValue)}.`,
};
export const leadValue = documented(
  z.pipe(
    z.transform(readDollars),
    z.nullable(
      z.number(valueError).check(
        z.refine((value) => value === toCents(value), valueError),
        z.gte(0, valueError),
        z.lte(limits.leadValue, valueError),
      ),
    ),
  ),
  { type: ["number", "null"], minimum: 0, maximum: limits.leadValue },
);

export const monthlyLeadValue = documented(z.pipe(z.transform(readMonthlyDollars), leadValue), {
  type: ["number", "null"],
  minimum: 0,
  maximum: limits.leadValue,
});

export function calendarDay(label: string): z.ZodMiniType<string | null, unknown> {
  const message = `${label} must be a day such as 2027-01-31.`;
  return documented(z.pipe(z.transform(blankAsNull), z.nullable(z.iso.date(message).check(z.regex(/^20/, message)))), {
    type: ["string", "null"],
    format: "date",
  });
}

const senderFields = {
  name: requiredText("Name", limits.nameLength, "Please give a name."),
  email: documented(
    z.pipe(
      z.pipe(optionalText("Email", limits.emailLength + limits.nameLength), z.transform(bareAddress)),
      z.string().check(z.refine((email) => !email || isEmailAddress(email), "Please enter a valid email address.")),
    ),
    { type: "string", format: "idn-email" },
  ),
  phone: optionalText("Phone", limits.phoneLength),
  organization: optionalText("Organization", limits.nameLength),
};

const reachable = z.refine<{ email: string; phone: string }>(({ email, phone }) => Boolean(email || phone), {
  error: "Please give an email address or a phone number.",
  path: ["email"],
});

export const senderSchema = z.object(senderFields).check(reachable);

export const enteredLeadSchema = z
  .object({
    ...senderFields,
    message: optionalText("Message", limits.textLength),
    /** As people write them: names that are not among the form's choices are kept under Others. */
    services: optionalText("Services", limits.sourceValueLength),
    origin: optionalText("How it reached us", limits.nameLength),
  })
  .check(reachable);
export type EnteredLead = z.output<typeof enteredLeadSchema>;
