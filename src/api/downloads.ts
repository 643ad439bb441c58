import * as z from "zod/mini";
import { limits } from "~/domain/limits";
import { usedIn } from "./pictures";
import { count, named, type Routes, text, time } from "./route";

const address = { name: text, url: text };
const libraryFile = named("Download", z.object({ ...address, bytes: count, changedBy: text, changedAt: time, usedIn }));
export type LibraryFile = z.output<typeof libraryFile>;

const upload = {
  access: "editor",
  accepts: ["multipart/form-data"],
  files: { most: 1, bytesEach: limits.downloadBytes },
  body: z.object({}),
  reply: z.object(address),
} as const;

export const downloadRoutes = {
  "GET /api/admin/files": {
    summary: "List the files that visitors can download",
    access: "editor",
    reply: z.array(libraryFile),
  },
  "POST /api/admin/files": {
    summary: "Upload a PDF, Word, Excel or PowerPoint file as a `file` part. It is public at once",
    ...upload,
    status: 201,
    refusals: { 409: "Another file has its name, or there are too many", 413: "The file is too large" },
  },
  "PUT /api/admin/files/:name": {
    summary: "Replace a file with a `file` part of the same kind. Its address stays",
    ...upload,
    refusals: { 413: "The file is too large" },
  },
  "DELETE /api/admin/files/:name": {
    summary: "Delete a file",
    access: "editor",
    refusals: { 409: "It is in use; `detail` says where" },
  },
} as const satisfies Routes;
