// Bodies other than JSON: text, and forms with files. A route takes only the types that it declares.
import fastifyMultipart, { type MultipartFields } from "@fastify/multipart";
import type { FastifyError, FastifyInstance, FastifyRequest, RouteShorthandOptions } from "fastify";
import { type MediaType, type Route, workbookType } from "~/api/route";
import { limits } from "~/domain/limits";
import { byteSize, counted } from "~/domain/wording";
import { readBodyPart } from "./body-part";
import { Problem } from "./problem";
import { allowSlowBody } from "./slow-bodies";
import { decoderFor } from "./text-decoder";

const typeNames: Record<MediaType, string> = {
  "application/json": "JSON",
  "multipart/form-data": "a form with files",
  "text/markdown": "Markdown",
  "text/csv": "CSV",
  [workbookType]: "an Excel workbook",
};
const mostTextParts = 8;

export async function registerBodyTypes(app: FastifyInstance): Promise<void> {
  await app.register(fastifyMultipart);
  app.addContentTypeParser(
    ["text/csv", workbookType],
    { parseAs: "buffer" },
    async (_request: FastifyRequest, bytes: Buffer) => bytes,
  );
  app.addContentTypeParser("text/markdown", { parseAs: "buffer" }, async (_request: FastifyRequest, bytes: Buffer) => {
    const decoder = await decoderFor(bytes);
    if (!decoder) throw new Problem(400, "The file is not text. For a Word file, start a new article and paste it.");
    return decoder.decode(bytes, { stream: true });
  });
}

function refuseOtherTypes({ method, headers }: FastifyRequest, accepts: readonly MediaType[]): void {
  const hasBody = method !== "GET" && (Number(headers["content-length"]) > 0 || "transfer-encoding" in headers);
  const given = headers["content-type"]?.split(";")[0]?.trim().toLowerCase();
  if (!hasBody || accepts.some((type) => type === given)) return;
  const ways = accepts.map((type) => `as ${typeNames[type]}, with the content type ${type}`);
  throw new Problem(415, `Send the request ${ways.join(", or ")}.`);
}

/** Saves the files until the reply has gone, and gives the text parts. */
async function readForm(
  request: FastifyRequest,
  { most, bytesEach }: NonNullable<Route["files"]>,
): Promise<Record<string, unknown>> {
  const { bodyLimit } = request.routeOptions;
  const tooLarge = new Problem(
    413,
    `That is more than can be sent: ${counted(most, "file")} of at most ${byteSize(bytesEach)}${most > 1 ? " each" : ""}.`,
  );
  if (Number(request.headers["content-length"]) > most * bytesEach + bodyLimit) throw tooLarge;
  allowSlowBody(request.raw);
  const { files, values } = await request
    .saveRequestFiles({ limits: { files: most, fileSize: bytesEach, fields: mostTextParts, fieldSize: bodyLimit } })
    .catch((error: FastifyError) => {
      // A failure of our own disk is not the sender's mistake.
      if ("syscall" in error) throw error;
      if (error.code === "FST_FIELDS_LIMIT") throw new Problem(413, `The form has over ${mostTextParts} text parts.`);
      throw error.statusCode === 413
        ? tooLarge
        : new Problem(400, "The form did not arrive whole, so please send it again.");
    });
  if (files.some(({ file }) => file.truncated)) throw tooLarge;
  const texts = Object.values(values as MultipartFields)
    .flat()
    .filter((part) => part?.type === "field");
  if (texts.some(({ valueTruncated }) => valueTruncated))
    throw new Problem(413, `The text is larger than ${byteSize(bodyLimit)}, so please shorten it.`);
  return Object.fromEntries(texts.map(({ fieldname, value }) => [fieldname, value]));
}

export function bodyOptions({
  accepts = ["application/json"],
  bodyLimit = limits.bodyBytes,
  files,
  bodyPart,
}: Route): Pick<RouteShorthandOptions, "bodyLimit" | "preParsing" | "preValidation" | "onResponse"> {
  return {
    bodyLimit,
    async preParsing(request) {
      refuseOtherTypes(request, accepts);
      if (bodyLimit > limits.documentBytes * 2) allowSlowBody(request.raw);
    },
    async preValidation(request) {
      if (files && request.isMultipart()) request.body = await readForm(request, files);
      if (bodyPart && request.isMultipart()) request.body = await readBodyPart(request, bodyPart);
    },
    // A browser reads an early answer only once it has sent everything.
    async onResponse({ raw }) {
      if (bodyPart) raw.unpipe().resume();
    },
  };
}
