// Bodies other than JSON: text, and forms with files. A route takes only the types that it declares.
import fastifyMultipart from "@fastify/multipart";
import type { FastifyInstance, FastifyRequest, RouteShorthandOptions } from "fastify";
import { type MediaType, type Route, workbookType } from "~/api/route";
import { limits } from "~/domain/limits";
import { Problem } from "./problem";
import { readForm } from "./read-form";
import { allowSlowBody } from "./slow-bodies";
import { decoderFor } from "./text-decoder";

const typeNames: Record<MediaType, string> = {
  "application/json": "JSON",
  "multipart/form-data": "a form with files",
  "text/markdown": "Markdown",
  "text/csv": "CSV",
  [workbookType]: "an Excel workbook",
};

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

export function bodyOptions(
  route: Route,
): Pick<RouteShorthandOptions, "bodyLimit" | "preParsing" | "preValidation" | "onResponse"> {
  const { accepts = ["application/json"], bodyLimit = limits.bodyBytes, bodyPart } = route;
  return {
    bodyLimit,
    async preParsing(request) {
      refuseOtherTypes(request, accepts);
      if (bodyLimit > limits.documentBytes * 2) allowSlowBody(request.raw);
    },
    async preValidation(request) {
      if ((route.files || bodyPart) && request.isMultipart()) request.body = await readForm(request, route);
    },
    // A browser reads an early answer only once it has sent everything.
    async onResponse({ raw }) {
      if (bodyPart) raw.unpipe().resume();
    },
  };
}
