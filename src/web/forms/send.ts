import { RequestError, request } from "../client/request";

const timeoutMs = 30_000;

/** Posts a form once, and gives up after 30 seconds. */
export function post(path: string, body: unknown, headers?: Record<string, string>): Promise<Response> {
  return request(path, { method: "POST", body, headers, signal: AbortSignal.timeout(timeoutMs) });
}

/** A reply that broke off, or was not ours to read, counts as no reply. */
export function asFailure(error: unknown): RequestError {
  return error instanceof RequestError ? error : new RequestError(0);
}

export function causeOf({ status, message }: RequestError): string {
  return status === 0 ? "No answer came from our server. Please check your connection." : message;
}
