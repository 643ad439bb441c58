import * as z from "zod/mini";
import type { Access } from "~/domain/staff";

export const workbookType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
export type MediaType = "application/json" | "multipart/form-data" | "text/markdown" | "text/csv" | typeof workbookType;

/** All there is to know about a route. Its validation, its types, the reference and the browser's calls follow from it. */
export interface Route {
  summary: string;
  access: Access;
  body?: z.ZodMiniType;
  /** Where it is not JSON alone. The body of a text type is a string, and that of a multipart form is its text parts. */
  accepts?: readonly MediaType[];
  /** In bytes, where it is not `limits.bodyBytes`. */
  bodyLimit?: number;
  /** What a multipart form may hold besides. The handler finds them on disk, in `request.savedRequestFiles`. */
  files?: { most: number; bytesEach: number };
  /** In a multipart form, the first part, which holds the JSON body. The files after it wait in `request.laterParts`. */
  bodyPart?: { name: string; bytesAfter: number };
  query?: z.ZodMiniType;
  headers?: z.ZodMiniType;
  reply?: z.ZodMiniType;
  /** The reply's media type, where it is a file. */
  produces?: string;
  /** Where it is not 200 or, with no reply, 204. */
  status?: number;
  /** Besides the ones that follow from the rest. */
  refusals?: Record<number, string>;
}

export type Routes = Record<`${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`, Route>;

/** Gives a schema a name in the reference. */
export function named<Schema extends z.ZodMiniType>(id: string, schema: Schema): Schema {
  z.globalRegistry.add(schema, { id });
  return schema;
}

export const text = z.string();
export const count = z.number();
/** ISO 8601, in UTC. */
export const time = z.string().register(z.globalRegistry, { format: "date-time" });

/** An instant as a caller may write it, with any offset. */
export function instant(message: string): z.ZodMiniType<string, string> {
  const written = z.iso.datetime({ offset: true, error: message }).check(z.regex(/^20/, message));
  return z.pipe(
    written,
    z.transform((text) => new Date(text).toISOString()),
  );
}

export const problem = named(
  "Problem",
  z.object({ type: text, title: text, status: count, detail: text, errors: z.optional(z.record(text, text)) }),
);

export const tooMany = { 429: "Too many from this address; see Retry-After" };
