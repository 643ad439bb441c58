// The codes by which Google Search Console and Bing Webmaster Tools learn that a site is the owner's.
import * as z from "zod/mini";
import { expected, labelled, optional, shownAs } from "./fields";

export const verificationTags = {
  googleVerification: "google-site-verification",
  bingVerification: "msvalidate.01",
} as const;

/** From the code alone, or from the whole tag, whose quotes a mail program may have curled. */
export function verificationCode(pasted: string, tag: string): string | undefined {
  const ownTag = pasted.split("<").find((part) => part.includes(tag));
  return (ownTag ? /content\s*=\s*["'“”‘’]?([\w+/=-]{8,})/i.exec(ownTag) : /^\s*([\w-]{8,})\s*$/.exec(pasted))?.[1];
}

export function verificationField(engine: string, tag: string): z.ZodMiniOptional<z.ZodMiniString<string>> {
  const fits = z.refine<string>(
    (pasted) => !pasted.trim() || Boolean(verificationCode(pasted, tag)),
    `is not ${engine}'s tag; paste the one that starts with <meta name="${tag}"`,
  );
  const field = shownAs("line", z.string(expected("some text")).check(fits));
  return labelled(`${engine} site verification (paste its HTML meta tag)`, optional(field));
}
