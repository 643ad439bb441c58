// The kinds of setting. A value that may hold a password is never repeated in a message.
import addressparser from "nodemailer/lib/addressparser";
import * as z from "zod/mini";
import { type CaptchaProvider, captchaProviders } from "~/domain/captcha";
import { isEmailAddress } from "~/domain/leads/plain-text";
import { OwnerError } from "../owner-error";

export interface Mailbox {
  name: string;
  address: string;
}

type Reader<Value> = z.ZodMiniType<Value, string>;

export function invalid(name: string, problem: string): OwnerError {
  return new OwnerError(`${name} ${problem}.`);
}

/** Throws the first mistake as a line that starts with the setting's name. */
export function read<Value>(schema: z.ZodMiniType<Value>, typed: unknown, name?: string): Value {
  const result = schema.safeParse(typed);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0] as z.core.$ZodIssue;
  throw invalid(name ?? String(path[0]), message);
}

function into<From, To>(reader: Reader<From>, convert: (value: From) => To): Reader<To> {
  return z.pipe(reader, z.transform(convert));
}

function rule<Value>(holds: (value: Value) => boolean, problem: (value: Value) => string): z.core.$ZodCheck<Value> {
  return z.refine<Value>(holds, { abort: true, error: ({ input }) => problem(input as Value) });
}

export const text = z.string();

export function wholeNumber(min: number, max: number): Reader<number> {
  const inRange = rule<string>(
    (typed) => /^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max,
    (typed) => `must be a whole number from ${min} to ${max}, not "${typed}"`,
  );
  return into(text.check(inRange), Number);
}

export function url(...schemes: string[]): Reader<URL> {
  const starts = schemes.map((scheme) => `${scheme}://`);
  const isWhole = (typed: string): boolean => {
    if (!URL.canParse(typed)) return false;
    const { hostname, pathname, hash } = new URL(typed);
    // An @ after the host means that a / ? or # in the password was taken for the end of it.
    return hostname !== "" && (schemes.includes("https") || !`${pathname}${hash}`.includes("@"));
  };
  const checked = text.check(
    rule<string>(
      (typed) => starts.some((start) => typed.toLowerCase().startsWith(start)),
      () => `must start with ${starts.join(" or ")}`,
    ),
    z.refine(isWhole, "is not a valid URL; percent-encode any / ? # or @ in a password"),
  );
  return into(checked, (typed) => new URL(typed));
}

export const origin = into(
  url("https", "http").check(
    rule<URL>(
      ({ href, origin }) => href.replace(/\/+$/, "") === origin,
      ({ origin }) => `must be an origin with no path, such as ${origin}`,
    ),
  ),
  ({ origin }) => origin,
);

export const fetchUrl = into(
  url("https", "http").check(
    rule<URL>(
      ({ username, password }) => !username && !password,
      () => "cannot hold a user name or password",
    ),
  ),
  ({ href }) => href,
);

// A socket address such as postgres:///leads?host=/run/postgresql has no host, so only its scheme is checked.
export const postgresUrl = text.check(z.regex(/^postgres(ql)?:\/\//i, "must start with postgres://"));

const mailboxesIn = (typed: string): Mailbox[] => addressparser(typed, { flatten: true });
// With the comma left out, the second address would be taken for the first one's name.
const isMailbox = ({ name, address }: Mailbox): boolean =>
  isEmailAddress(address) && (!name.includes("@") || name === address);

const mailboxes = into(
  text.check(
    rule<string>(
      (typed) => mailboxesIn(typed).length > 0 && mailboxesIn(typed).every(isMailbox),
      (typed) => `must be e-mail addresses separated by commas, not "${typed}"`,
    ),
  ),
  mailboxesIn,
);

export const sender = into(
  mailboxes.check(
    rule<Mailbox[]>(
      ({ length }) => length === 1,
      () => "must be one address",
    ),
  ),
  ([first]) => first,
);

export const recipients = into(mailboxes, (all) => [...new Set(all.map(({ address }) => address))]);

const providerNamed = (typed: string): CaptchaProvider | undefined =>
  captchaProviders.find((name) => name === typed.toLowerCase());

export const captchaProvider = into(
  text.check(
    rule<string>(
      (typed) => providerNamed(typed) !== undefined,
      (typed) => `must be one of ${captchaProviders.join(", ")}, not "${typed}"`,
    ),
  ),
  (typed) => providerNamed(typed) as CaptchaProvider,
);

export const webhookKey = into(text, (typed) =>
  Buffer.from(/^(?:whsec_)?([A-Za-z0-9+/]+={0,2})$/.exec(typed)?.[1] ?? "", "base64"),
).check(
  rule<Buffer>(
    ({ length }) => length >= 24 && length <= 64,
    () => 'must be whsec_ and 24 to 64 random bytes in base64; make one with: echo "whsec_$(openssl rand -base64 32)"',
  ),
);
