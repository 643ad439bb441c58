// A form with files. Staff's are saved at once. A visitor's stay unread until the handler has admitted the sender.
import type { Multipart, MultipartFields } from "@fastify/multipart";
import type { FastifyError, FastifyRequest } from "fastify";
import type { Route } from "~/api/route";
import { byteSize, counted } from "~/domain/wording";
import { fieldProblem, Problem } from "./problem";
import { allowSlowBody } from "./slow-bodies";

declare module "fastify" {
  interface FastifyRequest {
    laterParts?: AsyncIterableIterator<Multipart>;
  }
}

/** Boundaries and the headers of parts. */
const framingBytes = 64 * 1024;
const mostTextParts = 8;

async function textOf(part: Multipart, limit: number): Promise<unknown> {
  const tooLong = new Problem(413, `The request is larger than ${byteSize(limit)}, so please shorten it.`);
  if (part.type === "field") return part.valueTruncated ? Promise.reject(tooLong) : part.value;
  // JSON that is sent as a Blob arrives as a file.
  let bytes = Buffer.alloc(0);
  for await (const piece of part.file) {
    bytes = Buffer.concat([bytes, piece]);
    if (bytes.length > limit) throw tooLong;
  }
  return bytes.toString();
}

/** The body: the JSON in its `bodyPart`, or else its text parts. */
export async function readForm(request: FastifyRequest, { files, bodyPart }: Route): Promise<unknown> {
  const { most, bytesEach } = files ?? { most: 1, bytesEach: bodyPart?.bytesAfter ?? 0 };
  const fieldSize = request.routeOptions.bodyLimit;
  const tooLarge = new Problem(
    413,
    bodyPart
      ? `The files come to more than ${byteSize(bytesEach)}, so please leave some out.`
      : `That is more than can be sent: ${counted(most, "file")} of at most ${byteSize(bytesEach)}${most > 1 ? " each" : ""}.`,
  );
  if (Number(request.headers["content-length"]) > most * bytesEach + fieldSize + framingBytes) throw tooLarge;
  const unreadable = new Problem(
    400,
    bodyPart
      ? `The form must start with a part named ${bodyPart.name} that holds JSON.`
      : "The form did not arrive whole, so please send it again.",
  );
  try {
    if (bodyPart) {
      request.laterParts = request.parts({ limits: { fileSize: bytesEach + 1, fieldSize, fields: 2, parts: 20 } });
      const { value: first } = await request.laterParts.next();
      if (first?.fieldname !== bodyPart.name) throw unreadable;
      const text = await textOf(first, fieldSize);
      return typeof text === "string" ? JSON.parse(text) : text;
    }
    allowSlowBody(request.raw);
    const limits = { files: most, fileSize: bytesEach, fields: mostTextParts, fieldSize };
    const saved = await request.saveRequestFiles({ limits });
    if (saved.files.some(({ file }) => file.truncated)) throw tooLarge;
    const texts = Object.values(saved.values as MultipartFields)
      .flat()
      .filter((part) => part?.type === "field");
    return Object.fromEntries(
      await Promise.all(texts.map(async (part) => [part.fieldname, await textOf(part, fieldSize)])),
    );
  } catch (error) {
    const { code, statusCode, syscall } = error as FastifyError & NodeJS.ErrnoException;
    // A failure of our own disk is not the sender's mistake.
    if (error instanceof Problem || (files && syscall)) throw error;
    if (files && code === "FST_FIELDS_LIMIT") throw new Problem(413, `The form has over ${mostTextParts} text parts.`);
    throw files && statusCode === 413 ? tooLarge : unreadable;
  }
}

/** The one file of a form that was saved. */
export function uploadedFile<File>(saved: File[] | null | undefined, called = "file"): File {
  if (!saved?.[0]) throw fieldProblem(400, "file", `Choose a ${called} to upload.`);
  return saved[0];
}
