import * as z from "zod/mini";
import { optionalText } from "~/domain/leads/text-fields";
import { limits } from "~/domain/limits";
import { roles } from "~/domain/staff";
import { code, newPassword, provider, providerPage, providerRefusals } from "./login";
import { calendarFields } from "./meetings";
import { count, named, type Routes, text, time } from "./route";

const me = named(
  "Me",
  z.object({
    id: text,
    name: text,
    email: text,
    role: z.enum(roles),
    signature: z.optional(text),
    via: z.enum(["account", "shared password", "token"]),
    /** `required` has none and must: until then, only the routes open to all staff answer. */
    secondFactor: z.enum(["on", "off", "required"]),
    provider: z.optional(z.extend(provider, { linkedAs: z.nullable(text), hasPassword: z.boolean() })),
  }),
);
export type Me = z.infer<typeof me>;

/** Someone who has none must have signed in within five minutes instead. */
const password = z.optional(z.string("Please enter your password."));

export const meRoutes = {
  "GET /api/admin/me": { summary: "Who is calling", access: "staff", reply: me },
  "PATCH /api/admin/me": {
    summary: "Change your own settings; what is left out stays",
    access: "staff",
    body: z.object({ ...calendarFields, signature: z.optional(optionalText("The signature", limits.signatureLength)) }),
    reply: me,
  },
  "POST /api/admin/me/password": {
    summary: "Change your password, and end your other sessions",
    access: "staff",
    body: z.object({ password, newPassword }),
  },
  "POST /api/admin/me/provider": {
    summary: "Where to sign in to link your account with the provider",
    access: "staff",
    body: z.object({ password }),
    reply: providerPage,
    refusals: providerRefusals,
  },
  "DELETE /api/admin/me/provider": {
    summary: "Unlink it, and end your other sessions",
    access: "staff",
    body: z.object({ password }),
    refusals: { 409: "You could no longer log in" },
  },
  "GET /api/admin/me/second-factor": {
    summary: "How many of your recovery codes are unused",
    access: "staff",
    reply: z.object({ recoveryCodesLeft: count }),
  },
  "POST /api/admin/me/second-factor": {
    summary: "Begin to set up a second factor; a first one needs no password within five minutes of logging in",
    access: "staff",
    body: z.nullish(z.object({ password })),
    reply: z.object({ uri: text }),
  },
  "POST /api/admin/me/second-factor/confirm": {
    summary: "Turn it on with its first code",
    access: "staff",
    body: z.object({ code }),
    reply: z.object({ recoveryCodes: z.array(text) }),
  },
  "DELETE /api/admin/me/second-factor": { summary: "Turn it off", access: "staff", body: z.object({ password }) },
  "GET /api/admin/me/sessions": {
    summary: "List your sessions",
    access: "staff",
    reply: z.array(z.object({ id: text, device: text, openedAt: time, current: z.boolean() })),
  },
  "DELETE /api/admin/me/sessions/:key": { summary: "End one of your sessions", access: "staff" },
} satisfies Routes;
