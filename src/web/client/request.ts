/** A reply that was not a success, or (status 0) no reply at all. */
export class RequestError extends Error {
  constructor(
    readonly status: number,
    message = "Please try again later.",
    /** From a 400: the message for each field that was refused. */
    readonly fieldErrors: Record<string, string> = {},
  ) {
    super(message);
  }

  /** Only a refusal proves that nothing was done. */
  get isRefusal(): boolean {
    return this.status >= 400 && this.status < 500;
  }

  /** The message without its status. */
  get detail(): string {
    return this.message.replace(/^\d+: /, "");
  }
}

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

interface RequestOptions {
  method?: Method;
  /** Sent as JSON, unless it is a `Blob` or a form, which has its own type. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** Lets a small request outlive its page. */
  keepalive?: boolean;
}

export async function refusal(response: Response): Promise<RequestError> {
  const { status, statusText, headers } = response;
  if (headers.get("content-type")?.startsWith("application/problem+json")) {
    const problem: { detail: string; errors?: Record<string, string> } = await response.json();
    return new RequestError(status, `${status}: ${problem.detail}`, problem.errors);
  }
  const words = (await response.text()).trim() || statusText;
  // A proxy or a firewall answers with a page or with data, which is no sentence for a person.
  const sentence = /^[^<{\n]{1,200}$/.test(words) ? words : "Our server could not take this just now.";
  return new RequestError(status, `${status}: ${sentence}`);
}

/** Calls the site's API once, without retrying. Anything but a success throws a `RequestError`. */
export async function request(
  url: string,
  { method = "GET", body, headers, ...options }: RequestOptions = {},
): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof Blob || body instanceof FormData);
  const response = await fetch(url, {
    method,
    credentials: "include",
    headers: isJson ? { ...headers, "content-type": "application/json" } : headers,
    body: isJson ? JSON.stringify(body) : body,
    ...options,
  }).catch(() => {
    throw new RequestError(0);
  });
  if (!response.ok) throw await refusal(response);
  return response;
}
