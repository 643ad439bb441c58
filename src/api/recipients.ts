import * as z from "zod/mini";
import { option } from "./lists";
import { staffEmail } from "./login";
import { named, type Routes, text } from "./route";

/** Those on `urgent` are told of an urgent lead as well as those on `leads`. */
export const recipientLists = ["leads", "urgent"] as const;
export type RecipientList = (typeof recipientLists)[number];

/** With it, `leads` is the list of that form alone. */
const form = z.optional(z.string().check(z.regex(/^[\w-]{1,100}$/, "form must be a form's slug.")));

const recipients = named(
  "Recipients",
  z.object({
    /** Everyone who is on a list, and the people on the team who could be. */
    addresses: z.array(
      z.object({
        email: text,
        name: z.nullable(text),
        /** Why no lead is mailed to it, whichever lists it is on. */
        barred: z.nullable(z.enum(["disabled", "editor"])),
        lists: z.array(z.enum(recipientLists)),
      }),
    ),
    /** The forms that have a list of their own. */
    ownLists: z.array(text),
    /** Where mail would go now. */
    told: z.object({ leads: z.array(text), urgent: z.array(text) }),
  }),
);
export type Recipients = z.infer<typeof recipients>;

export const recipientRoutes = {
  "GET /api/admin/recipients": {
    summary: "Read who is told of a lead",
    access: "owner",
    query: z.object({ form }),
    reply: recipients,
  },
  "PATCH /api/admin/recipients": {
    summary: "Put an address on a list or take it off; that list then no longer follows MAIL_TO or URGENT_TO",
    access: "owner",
    body: z.object({
      list: option("list", recipientLists),
      form,
      email: staffEmail,
      told: z.boolean("Give true or false."),
    }),
    reply: recipients,
    refusals: { 409: "The address is a disabled person's or an editor's, or nobody would be left" },
  },
} satisfies Routes;
