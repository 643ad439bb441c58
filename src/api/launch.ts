import * as z from "zod/mini";
import { groupNames } from "~/site/claims/claim";
import { named, type Routes, text, time } from "./route";

/** `field` is a dotted path or a `#section`, and `text` is what visitors read there. */
const place = z.object({ id: text, title: text, field: z.optional(text), text: z.optional(text) });
export type ClaimPlace = z.infer<typeof place>;

const item = named(
  "LaunchItem",
  z.object({
    key: text,
    group: z.enum(groupNames),
    label: text,
    done: z.boolean(),
    /** The site checks it, so nobody confirms it. */
    automatic: z.boolean(),
    note: z.optional(text),
    link: z.optional(z.object({ label: text, href: text })),
    confirmed: z.optional(z.object({ by: text, at: time })),
    places: z.array(place),
    /** What `change` would replace. Without it, the item is changed in the editor. */
    changes: z.optional(z.object({ label: text, value: text })),
    removable: z.boolean(),
  }),
);
export type LaunchItem = z.infer<typeof item>;

const list = named("Launch", z.object({ live: z.boolean(), items: z.array(item) }));
export type Launch = z.infer<typeof list>;

/** The documents that were published, and the places that still need a person. */
const outcome = named(
  "LaunchEdit",
  z.object({ changed: z.array(place), left: z.array(place), note: z.optional(text) }),
);
export type LaunchEdit = z.infer<typeof outcome>;

const refusals = { 404: "The site does not say this, or no longer", 409: "This item can only be edited by hand" };

export const launchRoutes = {
  "GET /api/admin/launch": {
    summary: "The launch list, for the pages that are on the site; only an owner gets the server's items",
    access: "editor",
    reply: list,
  },
  "PATCH /api/admin/launch/items": {
    summary: "Confirm items, or take that back; those that are automatic or no longer listed are passed over",
    access: "editor",
    body: z.object({
      keys: z.array(text, "keys must be a list.").check(z.maxLength(500, "Send at most 500 keys.")),
      done: z.boolean("done must be true or false."),
    }),
    reply: list,
  },
  "POST /api/admin/launch/items/:key/change": {
    summary: "Change an item on every page, and publish that alone",
    access: "editor",
    body: z.object({
      value: z
        .string("Type the new words.")
        .check(
          z.trim(),
          z.minLength(1, "Type the new words."),
          z.maxLength(100, "Use at most 100 characters."),
          z.regex(/^[^{}\p{Cc}]*$/u, "Use one line of plain words, without { or }."),
        ),
    }),
    reply: outcome,
    refusals,
  },
  "POST /api/admin/launch/items/:key/remove": {
    summary: "Take an item off every page, and publish that alone",
    access: "editor",
    reply: outcome,
    refusals,
  },
} satisfies Routes;
