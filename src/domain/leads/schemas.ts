import * as z from "zod/mini";
import { limits } from "../limits";
import {
  type ComplianceId,
  complianceLabels,
  type IndustryId,
  industryLabels,
  networkSizes,
  serviceChoices,
} from "./options";
import { bareAddress, documented, emailAddress, isEmailAddress, optionalText, requiredText } from "./text-fields";

export const captchaMessage = "Please complete the CAPTCHA verification.";

/** An option matches whatever its case and surrounding spaces. */
function oneOf<const Option extends string>(
  label: string,
  options: readonly Option[],
  missing: string,
): z.ZodMiniType<Option, string> {
  const canonical = (text: string): string =>
    options.find((option) => option.toLowerCase() === text.trim().toLowerCase()) ?? text.trim();
  return documented(
    z.pipe(
      z.string(missing).check(z.overwrite(canonical), z.minLength(1, missing)),
      z.enum(options, `${label} must be one of: ${options.join(", ")}.`),
    ),
    { enum: [...options] },
  );
}

function someOf<const Option extends string>(
  label: string,
  options: readonly Option[],
  missing: string,
  least = 1,
): z.ZodMiniType<Option[], string[]> {
  // Counted first, so that a huge list is refused without a complaint being built for each item.
  const counted = z
    .array(z.any(), missing)
    .check(z.minLength(least, missing), z.maxLength(100, "Please select each option only once."));
  return documented(
    z.pipe(counted, z.array(oneOf(label, options, missing)).check(z.overwrite((chosen) => [...new Set(chosen)]))),
    { minItems: least, items: { type: "string", enum: options } },
  );
}

/** A number, or one typed as text with or without thousands separators. Blank is missing, never zero. */
function ipCount(label: string): z.ZodMiniType<number, unknown> {
  const outOfRange = (): string =>
    `${label} must be a whole number from 0 to ${limits.ipCount.toLocaleString("en-US")}.`;
  const read = (value: unknown): unknown => {
    if (typeof value !== "string") return value;
    const text = value.normalize("NFKC").trim();
    if (/^(\d+|[1-9]\d{0,2}([, ]\d{3})+)$/.test(text)) return Number(text.replace(/\D/g, ""));
    return text === "" ? undefined : text;
  };
  const count = z.number({ error: ({ input }) => (input == null ? `${label} is required` : outOfRange()) });
  return documented(
    z.pipe(
      z.transform(read),
      count.check(
        z.gte(0, { error: outOfRange }),
        z.lte(limits.ipCount, { error: outOfRange }),
        z.refine(Number.isInteger, { error: outOfRange }),
      ),
    ),
    { type: "integer", minimum: 0, maximum: limits.ipCount },
  );
}

const captchaToken = z.string(captchaMessage).check(z.trim(), z.minLength(1, captchaMessage));
const emailMessage = "Please enter a valid email address.";
const email = emailAddress(emailMessage);

export const contactSchema = z.object({
  name: requiredText("Name", limits.nameLength, "Name must be at least 2 characters.", 2),
  email,
  phone: optionalText("Phone", limits.phoneLength),
  organization: optionalText("Organization", limits.nameLength),
  servicesInterested: someOf("Each service", serviceChoices, "Please select at least one service."),
  otherService: z.optional(optionalText("Other service", limits.nameLength)),
  message: requiredText("Message", limits.textLength, "Message must be at least 10 characters.", 10),
  captchaToken,
});

/** Someone under attack need only say what happened and how to reach them. Their mail may be down, or watched. */
export const urgentSchema = z
  .extend(contactSchema, {
    name: optionalText("Name", limits.nameLength),
    email: documented(
      z
        .pipe(optionalText("Email", limits.emailLength + limits.nameLength), z.transform(bareAddress))
        .check(z.refine((address) => !address || isEmailAddress(address), emailMessage)),
      { type: "string", maxLength: limits.emailLength, description: "Needed unless there is a phone." },
    ),
    servicesInterested: z.prefault(someOf("Each service", serviceChoices, "Services must be a list.", 0), []),
    message: requiredText("Message", limits.textLength, "Please say what happened."),
  })
  .check(
    z.refine(({ email, phone }) => email || phone.replace(/\P{Nd}/gu, "").length >= 7, {
      path: ["email"],
      error: "Please give an email address or a whole phone number.",
    }),
  );

export const quoteSchema = z.object({
  companyName: requiredText("Company name", limits.nameLength, "Company name is required."),
  industry: oneOf("Industry", Object.keys(industryLabels) as IndustryId[], "Industry is required."),
  contactName: requiredText("Contact name", limits.nameLength, "Contact name is required."),
  contactTitle: optionalText("Title", limits.nameLength),
  contactEmail: emailAddress("Valid email is required."),
  contactPhone: requiredText("Phone number", limits.phoneLength, "Phone number is required."),
  networkSize: oneOf("Network size", networkSizes, "Network size is required."),
  externalIPCount: ipCount("External IP count"),
  internalIPCount: ipCount("Internal IP count"),
  compliance: someOf(
    "Each compliance option",
    Object.keys(complianceLabels) as ComplianceId[],
    "Please select at least one compliance option.",
  ),
  complianceOther: optionalText("Other compliance", limits.nameLength),
  specialRequirements: optionalText("Special requirements", limits.textLength),
  captchaToken,
});

export const newsletterSchema = z.object({ email, captchaToken });

/** A field that people never see. A form that fills it in is kept, and marked as suspected spam. */
export const trapField = "followUpCode";

export type ContactFields = Omit<z.output<typeof contactSchema>, "captchaToken">;
export type QuoteFields = Omit<z.output<typeof quoteSchema>, "captchaToken">;
