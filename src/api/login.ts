import * as z from "zod/mini";
import { documented, emailAddress } from "~/domain/leads/text-fields";
import { limits } from "~/domain/limits";
import { type Routes, text, tooMany } from "./route";

const { shortestPassword: min, longestPassword: max } = limits;
const lengthMessage = `A password must be ${min} to ${max} characters long.`;

export const newPassword = documented(
  z.string(lengthMessage).check(
    z.refine((password) => {
      const { length } = [...password.normalize("NFC")];
      return length >= min && length <= max;
    }, lengthMessage),
  ),
  { minLength: min, maxLength: max },
);
export const staffEmail = emailAddress("Please enter a valid email address.");
export const code = z.string("Please enter the code.");

const token = z.string("The link is incomplete. Open it again from the email.");

/** The OpenID Connect provider, where one is set. While it is required, no password works. */
export const provider = z.object({ name: text, required: z.boolean() });
export const providerPage = z.object({ url: text });
export const providerRefusals = { 404: "No provider is set", 503: "The provider did not answer", ...tooMany };

export const loginRoutes = {
  "GET /api/admin/login": {
    summary: "Which ways of logging in this site has",
    access: "anyone",
    reply: z.object({ accounts: z.boolean(), sharedPassword: z.boolean(), provider: z.optional(provider) }),
  },
  "POST /api/admin/login": {
    summary: "Open a session and set its cookie; without `email`, by the shared password",
    access: "anyone",
    body: z.object({ email: z.nullish(text), password: z.string("Please enter the password."), code: z.nullish(code) }),
    refusals: { 401: "Wrong password; with `errors.code`, a second-factor or recovery code is needed", ...tooMany },
  },
  "POST /api/admin/login/provider": {
    summary:
      "Where to sign in with the provider; `token` accepts an invitation, and `place` is the panel's query to return to",
    access: "anyone",
    body: z.object({ token: z.optional(token), place: z.optional(text) }),
    reply: providerPage,
    refusals: providerRefusals,
  },
  "GET /api/admin/login/callback": {
    summary: "Where the provider sends the browser back; it leads on to the panel, with a session or a `failure`",
    access: "anyone",
    status: 303,
  },
  "POST /api/admin/logout": { summary: "End the session", access: "staff" },
  "POST /api/admin/password-reset": {
    summary: "Mail a link for choosing a new password; the answer is the same for every address",
    access: "anyone",
    body: z.object({ email: staffEmail }),
    refusals: tooMany,
  },
  "POST /api/admin/invitations/inspect": {
    summary: "Whose invitation or reset link this is",
    access: "anyone",
    body: z.object({ token }),
    reply: z.object({ name: text, email: text, provider: z.optional(provider) }),
  },
  "POST /api/admin/invitations/accept": {
    summary: "Choose a password with an invitation or a reset link, which is good once",
    access: "anyone",
    body: z.object({ token, password: newPassword }),
  },
} satisfies Routes;
