import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import type {
  ConnectionError,
  FastifyError,
  FastifyReply,
  FastifyRequest,
  FastifySchemaValidationError,
} from "fastify";
import { byteSize } from "~/domain/wording";
import { invalidFields, Problem } from "./problem";

const problemType = "application/problem+json; charset=utf-8";

const detailByCode: Record<string, string> = {
  FST_ERR_CTP_INVALID_MEDIA_TYPE: "Send the request as JSON, with the content type application/json.",
  FST_ERR_CTP_INVALID_JSON_BODY: "The request body is not valid JSON.",
  FST_ERR_CTP_INVALID_CONTENT_LENGTH: "The request body must be UTF-8 text of the length it states.",
  FST_ERR_BAD_URL: "The address is not a valid URL.",
};

function documentOf({ status, detail, extra }: Problem): string {
  return JSON.stringify({ type: "about:blank", title: STATUS_CODES[status], status, detail, errors: extra.errors });
}

/** The first message for each invalid field. */
function invalidInput(issues: FastifySchemaValidationError[]): Problem {
  const [whole] = issues.filter(({ instancePath }) => instancePath === "/");
  if (whole)
    return new Problem(
      400,
      whole.params.expected === "object" ? "The request body must be a JSON object." : String(whole.message),
    );
  const errors: Record<string, string> = {};
  for (const { instancePath, message = "" } of issues) errors[String(instancePath.split("/")[1])] ??= message;
  return invalidFields(errors);
}

function asProblem(error: FastifyError | Problem, request: FastifyRequest, phone: string): Problem {
  if (error instanceof Problem) return error;
  if (error.validation) return invalidInput(error.validation);
  if (error.code === "FST_ERR_CTP_BODY_TOO_LARGE")
    return new Problem(
      413,
      `The request is larger than ${byteSize(request.routeOptions.bodyLimit)}, so please shorten it.`,
    );
  if (error.statusCode && error.statusCode < 500) {
    return new Problem(error.statusCode, detailByCode[error.code] ?? "The request could not be read.");
  }
  request.log.error({ err: error, route: request.routeOptions.url }, "request failed");
  return new Problem(
    503,
    `We could not complete that just now, so please try again in a moment or call us at ${phone}.`,
  );
}

/** The one error handler: every failure leaves as a problem document. */
export function sendProblem(
  error: FastifyError | Problem,
  request: FastifyRequest,
  reply: FastifyReply,
  phone: string,
): void {
  const problem = asProblem(error, request, phone);
  // Closing on a client that is still sending resets the connection, and it never sees the reply. The rest of its body
  // is discarded instead, until the request's time is up.
  if (problem.status === 413) reply.removeHeader("connection");
  if (problem.extra.retryAfterSeconds) reply.header("retry-after", problem.extra.retryAfterSeconds);
  reply.status(problem.status).type(problemType).header("cache-control", "no-store").send(documentOf(problem));
}

const connectionProblems: Record<string, Problem> = {
  ERR_HTTP_REQUEST_TIMEOUT: new Problem(408, "The request took too long to arrive, so please send it again."),
  HPE_HEADER_OVERFLOW: new Problem(431, "The request's address or headers are too long."),
};

/** For requests that Node turns away before they reach a route: too slow, too long, or not HTTP. */
export function refuseConnection(error: ConnectionError, socket: Socket): void {
  const problem = connectionProblems[error.code] ?? new Problem(400, "The request is not valid HTTP.");
  const body = documentOf(problem);
  // A connection that a browser opened in advance and never used has asked nothing.
  if (socket.writable && socket.bytesRead > 0) {
    socket.write(
      `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}\r\nConnection: close\r\n` +
        `Content-Type: ${problemType}\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    );
  }
  socket.destroy();
}
