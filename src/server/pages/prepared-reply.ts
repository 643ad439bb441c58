import { createHash } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import Negotiator from "negotiator";
import { privately } from "../http/headers";
import type { Content } from "./resource";

const encodings = ["br", "gzip", "identity"] as const;
type Encoding = (typeof encodings)[number];

// A 256 kB window holds any page, and the default of 4 MB would stay in the process's memory.
const brotliOptions = { params: { [constants.BROTLI_PARAM_LGWIN]: 18 } };

const compress = {
  br: (plain: Buffer) => promisify(brotliCompress)(plain, brotliOptions),
  gzip: (plain: Buffer) => promisify(gzip)(plain, { level: 9 }),
};

// Anything else, such as a PNG or a Word file, is compressed already.
const textTypes = /^text\/|[/+](xml|json)\b/;

interface Encoded {
  body: Buffer;
  headers: OutgoingHttpHeaders;
}

/** A reply whose bytes and headers are worked out once for each encoding, when that is first asked for. */
export interface PreparedReply {
  status: number;
  etag: string;
  encoded: { identity: Encoded } & Partial<Record<keyof typeof compress, Encoded | Promise<Encoded>>>;
}

export function prepareReply(content: Content, baseHeaders: OutgoingHttpHeaders): PreparedReply {
  const plain = Buffer.from(content.body);
  const isText = textTypes.test(content.type);
  const etag = `"${createHash("sha256").update(plain).digest("base64url").slice(0, 16)}"`;
  const headers = {
    ...baseHeaders,
    "content-type": content.type,
    "cache-control": "no-cache",
    ...(isText && { vary: "Accept-Encoding" }),
    etag: `W/${etag}`,
    ...content.headers,
  };
  const identity = { body: plain, headers: { ...headers, "content-length": plain.length } };
  const encoded = isText && !content.once ? { identity } : { identity, br: identity, gzip: identity };
  return { status: content.status ?? 200, etag, encoded };
}

function inEncoding({ encoded }: PreparedReply, encoding: Encoding): Encoded | Promise<Encoded> {
  if (encoding === "identity") return encoded.identity;
  encoded[encoding] ??= compress[encoding](encoded.identity.body).then((body) => ({
    body,
    headers: { ...encoded.identity.headers, "content-encoding": encoding, "content-length": body.length },
  }));
  return encoded[encoding];
}

/** Browsers send only a few different Accept-Encoding headers, so each is read once. */
const negotiated = new Map<string | undefined, Encoding>();

function encodingFor(request: IncomingMessage): Encoding {
  const header = request.headers["accept-encoding"];
  const known = negotiated.get(header);
  if (known) return known;
  const accepted = new Negotiator(request).encodings();
  const chosen = encodings.find((encoding) => accepted.includes(encoding)) ?? "identity";
  if (negotiated.size < 50) negotiated.set(header, chosen);
  return chosen;
}

export async function sendPrepared(
  prepared: PreparedReply,
  request: IncomingMessage,
  response: ServerResponse,
  isPrivate = false,
): Promise<void> {
  const { body, headers } = await inEncoding(prepared, encodingFor(request));
  const unchanged =
    prepared.status === 200 && request.method !== "POST" && request.headers["if-none-match"]?.includes(prepared.etag);
  response.writeHead(
    unchanged ? 304 : prepared.status,
    isPrivate ? { ...headers, "cache-control": privately(headers["cache-control"]) } : headers,
  );
  response.end(unchanged ? undefined : body);
}
