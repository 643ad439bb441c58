import * as z from "zod/mini";
import { optionalText } from "~/domain/leads/text-fields";
import { limits } from "~/domain/limits";
import { filter } from "./lists";
import { count, named, type Routes, text, time } from "./route";

const data = z.record(text, z.unknown(), "data must be an object.");
const version = z.optional(z.int("version must be a whole number."));
const stale = { 409: "Someone else has changed it since `version`" };

const entry = named(
  "DocumentEntry",
  z.object({
    id: text,
    title: text,
    /** Null if it is no page of its own, or is not published. */
    path: z.nullable(text),
    /** Where a page that has never been published will be. */
    draftPath: z.nullable(text),
    live: z.boolean(),
    hasDraft: z.boolean(),
    version: count,
    publishAt: z.nullable(time),
    /** Why the published or scheduled text could not be used. */
    problem: z.nullable(text),
    changedBy: z.nullable(text),
    changedAt: z.nullable(time),
  }),
);
export type DocumentEntry = z.infer<typeof entry>;

const document = named(
  "Document",
  z.extend(entry, {
    /** The draft or, with none, what is published. */
    data,
    shipped: z.boolean(),
    /** It was on the site, and publishing puts it back. */
    takenOff: z.boolean(),
    /** What would stop `data` from being published, by field. Links are checked only on publishing. */
    mistakes: z.record(text, text),
    /** How the page will look in search results and when shared. */
    listing: z.nullable(z.object({ path: text, title: text, description: text })),
  }),
);
export type EditedDocument = z.infer<typeof document>;

const revision = named(
  "Revision",
  z.object({
    id: text,
    kind: z.enum(["published", "scheduled", "draft", "shipped"]),
    by: z.nullable(text),
    at: z.nullable(time),
    live: z.boolean(),
  }),
);
export type Revision = z.infer<typeof revision>;

const address = z
  .string("Give an address.")
  .check(z.trim(), z.maxLength(1000, "An address must be at most 1,000 characters."));
const redirect = z.object({ from: address, to: address });
export type Redirect = z.infer<typeof redirect>;

const linkingSentence = z.object({ id: text, title: text, field: text, sentence: text });
export type LinkingSentence = z.infer<typeof linkingSentence>;

const documentId = z.string("Give a document's id.").check(z.regex(/^[\w.-]{1,100}$/, "That is no document's id."));
const phrase = (name: string): z.ZodMiniString<string> =>
  z.string(`${name} must be text.`).check(
    z.overwrite((typed) => typed.replace(/[\s\p{Cc}]+/gu, " ").trim()),
    z.maxLength(limits.searchLength, `${name} must be at most ${limits.searchLength} characters.`),
  );

const replacement = z.object({
  id: text,
  field: text,
  title: text,
  label: text,
  passages: z.array(z.object({ before: text, after: text })),
});
export type Replacement = z.infer<typeof replacement>;

const change = { access: "editor", body: z.nullish(z.object({ version })), reply: document, refusals: stale } as const;

export const contentRoutes = {
  "GET /api/admin/content": { summary: "List the documents", access: "editor", reply: z.array(entry) },
  "GET /api/admin/content/:id": { summary: "Read a document", access: "editor", reply: document },
  "PUT /api/admin/content/:id": {
    ...change,
    summary: "Save a draft, which need not be valid yet; a new `article.SLUG` or `custom.KEY` is made",
    body: z.object({
      version,
      data,
      /** It changes only the sender's own last save, so the history need not keep the draft that it replaces. */
      amends: z.optional(z.boolean("amends must be true or false.")),
    }),
    bodyLimit: limits.documentBytes,
  },
  "DELETE /api/admin/content/:id": {
    summary: "Delete an article or a page that was made in the editor, with its history",
    access: "editor",
    query: z.object({ version: filter(z.coerce.number("version must be a whole number.")) }),
    refusals: { 409: "It came with the site, or someone has changed it since `version`" },
  },
  "POST /api/admin/content/:id/publish": {
    ...change,
    summary: "Publish the draft, now or `at` an instant",
    body: z.nullish(
      z.object({
        version,
        at: z.nullish(z.iso.datetime({ offset: true, error: "at must be an ISO time with its zone." })),
      }),
    ),
    refusals: { ...stale, 422: "A field is wrong; `errors` names it" },
  },
  "POST /api/admin/content/publish": {
    summary: "Publish several drafts, all or none; a document that is off the site or scheduled is passed over",
    access: "editor",
    body: z.object({
      documents: z
        .array(z.object({ id: documentId, version }), "Send documents, a list of {id, version}.")
        .check(z.maxLength(2 * limits.documents, "That is more documents than a site can hold.")),
    }),
    bodyLimit: limits.documentBytes,
    reply: z.object({ published: z.array(text) }),
    refusals: { ...stale, 422: "A field is wrong; `detail` names it" },
  },
  "POST /api/admin/content/:id/unpublish": {
    ...change,
    summary: "Take an article, or any page but Home, off the site; publishing puts it back",
    body: z.nullish(
      z.object({
        version,
        /** Where its addresses then lead. With none, they answer 404. */
        redirectTo: z.nullish(address),
        /** Sentences lose their links to it, as they do with no `redirectTo`. */
        unlink: z.optional(z.boolean("unlink must be true or false.")),
      }),
    ),
  },
  "GET /api/admin/content/:id/links": {
    summary: "List the published sentences that link to it",
    access: "editor",
    reply: z.array(linkingSentence),
  },
  "POST /api/admin/content/:id/duplicate": {
    summary: "Copy a page or a form to a draft at a free address; while that copy is untouched, it is the answer again",
    access: "editor",
    status: 201,
    reply: z.object({ id: text, path: text }),
    refusals: { 409: "It is neither" },
  },
  "POST /api/admin/content/:id/unschedule": { ...change, summary: "Call off a scheduled publishing" },
  "POST /api/admin/content/:id/discard": {
    ...change,
    summary: "Give up the draft and its schedule; the history keeps it",
  },
  "POST /api/admin/content/:id/restore": {
    ...change,
    summary: "Make a revision, or `shipped`, the draft, and call off a schedule of other words",
    body: z.object({ version, revision: z.string("Name the revision.") }),
  },
  "GET /api/admin/content/:id/history": {
    summary: "List the revisions, newest first",
    access: "editor",
    reply: z.array(revision),
  },
  "POST /api/admin/content/:id/history": {
    summary: "Keep words in the history, leaving the draft as it is",
    access: "editor",
    body: z.object({ data }),
    bodyLimit: limits.documentBytes,
  },
  "GET /api/admin/content/:id/history/:revision": { summary: "Read a revision's data", access: "editor", reply: data },
  "GET /api/admin/content/:id/preview": {
    summary: "The page at `path`, or the document's own, with the draft in it, as HTML",
    access: "editor",
    query: z.object({ path: z.optional(text), v: z.optional(text) }),
    reply: z.unknown(),
    produces: "text/html",
  },
  "GET /api/admin/content/:id/share-image": {
    summary: "The draft's share image, as PNG",
    access: "editor",
    query: z.object({ v: z.optional(text) }),
    reply: z.unknown(),
    produces: "image/png",
  },
  "POST /api/admin/forms": {
    summary: "Make a draft of `form.SLUG`, with any of a form's fields; while it is untouched, it is the answer again",
    access: "editor",
    status: 201,
    body: z.looseObject({
      title: z.string("Give the form a title.").check(z.trim(), z.minLength(1, "Give the form a title.")),
      questions: z.array(z.looseObject({}, "A question is {id, type, label}."), "questions must be a list."),
      bands: z.optional(z.array(z.looseObject({}, "A band is {from, title, text}."), "bands must be a list.")),
    }),
    bodyLimit: limits.documentBytes,
    reply: z.object({ id: text, slug: text, path: text }),
  },
  "GET /api/admin/phrases": {
    summary: "Find a phrase in every document; at most 200 fields",
    access: "editor",
    query: z.object({ q: optionalText("q", limits.searchLength) }),
    reply: z.object({
      total: count,
      matches: z.array(
        z.object({
          id: text,
          title: text,
          field: text,
          /** The way to the field, as the editor words it. */
          label: text,
          excerpt: text,
          /** The draft has lost it, and visitors still read it. */
          onlyLive: z.boolean(),
        }),
      ),
    }),
  },
  "POST /api/admin/phrases/replace": {
    summary: "Replace whole words, in any case and in the plural, in every document's draft; lists at most 500 fields",
    access: "editor",
    body: z.object({
      find: phrase("find").check(z.minLength(1, "Say what to find.")),
      replace: phrase("replace"),
      skip: z.optional(z.array(z.object({ id: documentId, field: text }), "skip must be a list of {id, field}.")),
      /** Nothing is changed. */
      preview: z.optional(z.boolean("preview must be true or false.")),
    }),
    bodyLimit: limits.documentBytes,
    reply: z.object({
      changed: z.array(text),
      /** Those that held unpublished changes already, which publishing would take along. */
      earlierDrafts: z.array(z.object({ id: text, by: text })),
      total: count,
      changes: z.array(replacement),
    }),
    refusals: { 409: "Someone changed one of the documents meanwhile" },
  },
  "GET /api/admin/redirects": {
    summary: "List old addresses and where they lead",
    access: "editor",
    reply: z.array(redirect),
  },
  "PUT /api/admin/redirects": {
    summary: "Replace the list; it is in force at once",
    access: "editor",
    body: z
      .array(redirect, "Send a list of {from, to}.")
      .check(z.maxLength(limits.redirects, "There can be at most 10,000 redirects.")),
    bodyLimit: 4 * limits.documentBytes,
    reply: z.array(redirect),
  },
  "GET /api/admin/not-found": {
    summary: "The missing addresses most asked for since this instance started",
    access: "editor",
    reply: z.array(z.object({ path: text, count })),
  },
} satisfies Routes;
