import * as z from "zod/mini";
import { limits } from "~/domain/limits";
import { count, named, type Routes, text, time } from "./route";

const describeIt = "Describe the picture for people who cannot see it.";
const described = z.object({
  alt: z.string(describeIt).check(
    z.overwrite((alt) => alt.replace(/[\s\p{Cc}]+/gu, " ").trim()),
    z.minLength(1, describeIt),
    z.maxLength(limits.altLength, `Keep the description within ${limits.altLength} characters.`),
  ),
});

/** The documents that use it, as published, scheduled or in a draft. */
export const usedIn = z.array(z.object({ id: text, title: text }));

const libraryPicture = named(
  "Picture",
  z.object({
    id: text,
    url: text,
    alt: text,
    width: count,
    height: count,
    createdBy: text,
    createdAt: time,
    usedIn,
  }),
);
export type LibraryPicture = z.output<typeof libraryPicture>;

export const pictureRoutes = {
  "GET /api/admin/pictures": {
    summary: "List the pictures, newest first",
    access: "editor",
    reply: z.array(libraryPicture),
  },
  "POST /api/admin/pictures": {
    summary: "Upload a picture: `alt`, then a `file` part",
    access: "editor",
    accepts: ["multipart/form-data"],
    files: { most: 1, bytesEach: limits.pictureBytes },
    body: described,
    reply: z.object({
      id: text,
      url: text,
      /** It was an animation, and only its first frame is kept. */
      stilled: z.optional(z.boolean()),
    }),
    status: 201,
    refusals: { 409: "There are too many pictures", 413: "The file is too large" },
  },
  "PATCH /api/admin/pictures/:id": { summary: "Change a picture's description", access: "editor", body: described },
  "DELETE /api/admin/pictures/:id": {
    summary: "Delete a picture",
    access: "editor",
    refusals: { 409: "It is in use; `detail` says where" },
  },
} as const satisfies Routes;
