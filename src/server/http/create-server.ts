import type { Writable } from "node:stream";
import Fastify, {
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
} from "fastify";
import { serializerCompiler, validatorCompiler } from "fastify-type-provider-zod";
import { limits } from "~/domain/limits";
import type { Config } from "../config/config";
import type { LiveSite } from "../content/live-site";
import { reasonOf } from "../owner-error";
import { second } from "../time";
import { sendProblem } from "./errors";
import { refuseUnlessUploading } from "./slow-bodies";

const requestTimeout = 10 * second;

/** An error without the other properties that drivers attach, which can hold a row's values. */
function loggableError(error: Error & { code?: string }): {
  type: string;
  message: string;
  code?: string;
  stack: string;
} {
  return { type: error.name, message: reasonOf(error), code: error.code, stack: error.stack ?? "" };
}

/** Fastify with this site's limits, logging and error replies, and no routes yet. */
export function createServer(config: Config, content: LiveSite, logTo: Writable): FastifyInstance {
  const answerError = (error: FastifyError, request: FastifyRequest, reply: FastifyReply): void =>
    sendProblem(error, request, reply, content.site.company.phone);
  const app = Fastify({
    logger: { stream: logTo, serializers: { err: loggableError } },
    // Fastify's own request lines hold the address and the query, and so searches and tokens.
    logController: new LogController({ disableRequestLogging: true }),
    childLoggerFactory: (logger) => logger,
    trustProxy: config.trustedProxies > 0 && ((_address, hop) => hop < config.trustedProxies),
    bodyLimit: limits.bodyBytes,
    requestTimeout,
    http: { requestTimeout, headersTimeout: requestTimeout, connectionsCheckingInterval: second },
    return503OnClosing: false,
    clientErrorHandler: refuseUnlessUploading,
    frameworkErrors: answerError,
    // Given here, these keep Fastify from loading compilers of its own. Its types describe only those.
    schemaController: {
      compilersFactory: { buildValidator: () => validatorCompiler, buildSerializer: () => serializerCompiler } as never,
    },
  });
  app.setErrorHandler(answerError);

  // Many clients name JSON on a request with no body, such as a logout.
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, body, done) =>
    body === "" ? done(null, undefined) : parseJson(request, body, done),
  );
  return app;
}
