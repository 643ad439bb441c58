// The one way to fetch an address that staff supplied, so that none can be aimed at the server's own network.
import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { get as getHttp, type IncomingMessage } from "node:http";
import { get as getHttps } from "node:https";
import ipaddr from "ipaddr.js";
import { byteSize } from "~/domain/wording";

const mostRedirects = 5;
/** Link-local addresses, where clouds keep a server's secrets, are not among them, and so are always refused. */
const privateRanges = ["loopback", "private", "uniqueLocal", "carrierGradeNat"];

interface Bounds {
  /** A site that is itself on a private address, as on a laptop, may reach others. */
  siteUrl: string;
  mostBytes: number;
  timeoutMs: number;
}

/** Its message is a sentence for a person. */
export class NotFetched extends Error {
  constructor(
    message: string,
    /** No server answered, so its other addresses will hardly do better. */
    readonly isSilent = false,
  ) {
    super(message);
  }
}

const addressesOf = ({ hostname }: URL): Promise<LookupAddress[]> =>
  lookup(hostname.replace(/^\[|\]$/g, ""), { all: true });
const rangeOf = ({ address }: LookupAddress): string => ipaddr.process(address).range();
const isPrivate = (address: LookupAddress): boolean => privateRanges.includes(rangeOf(address));

async function checkedAddresses(url: URL, siteUrl: string): Promise<LookupAddress[]> {
  const addresses = await addressesOf(url);
  const inner = addresses.filter((address) => rangeOf(address) !== "unicast");
  if (inner.length === 0) return addresses;
  const own = await addressesOf(new URL(siteUrl)).catch(() => []);
  if (inner.every(isPrivate) && own.length > 0 && own.every(isPrivate)) return addresses;
  throw new NotFetched(`${url.host} is on a private network, which this site does not reach into.`);
}

async function open(address: string, siteUrl: string, signal: AbortSignal): Promise<IncomingMessage> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new NotFetched("Its address is not an http or https one.");
  const addresses = await checkedAddresses(url, siteUrl);
  return new Promise((resolve, reject) => {
    const get = url.protocol === "https:" ? getHttps : getHttp;
    const [first] = addresses as [LookupAddress];
    get(
      url,
      {
        signal,
        agent: false,
        headers: { "user-agent": `Breakwater (+${siteUrl})`, accept: "*/*" },
        // A second look-up could answer differently.
        lookup: (_host, { all }, done) => (all ? done(null, addresses) : done(null, first.address, first.family)),
      },
      resolve,
    ).on("error", reject);
  });
}

async function bodyOf(response: IncomingMessage, mostBytes: number): Promise<Buffer> {
  const tooLarge = new NotFetched(`It is larger than ${byteSize(mostBytes)}.`);
  if (response.statusCode !== 200) throw new NotFetched(`Its server answered with error ${response.statusCode}.`);
  if (Number(response.headers["content-length"]) > mostBytes) throw tooLarge;
  const pieces: Buffer[] = [];
  let bytes = 0;
  for await (const piece of response) {
    bytes += piece.length;
    if (bytes > mostBytes) throw tooLarge;
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** Throws nothing but `NotFetched`. */
export async function fetchOutside(address: string, { siteUrl, mostBytes, timeoutMs }: Bounds): Promise<Buffer> {
  const signal = AbortSignal.timeout(timeoutMs);
  let next = address;
  for (let step = 0; step <= mostRedirects; step++) {
    let response: IncomingMessage | undefined;
    try {
      response = await open(next, siteUrl, signal);
      const { location } = response.headers;
      if (!location || !String(response.statusCode).startsWith("3")) return await bodyOf(response, mostBytes);
      next = new URL(location, next).href;
    } catch (error) {
      if (error instanceof NotFetched) throw error;
      if (signal.aborted) throw new NotFetched("Its server took too long.", !response);
      if (response) throw new NotFetched("Its server's answer was broken.");
      const isUntrusted = /CERT|SIGNATURE/.test(Object(error).code);
      throw new NotFetched(`Its server ${isUntrusted ? "has no valid certificate" : "could not be reached"}.`, true);
    } finally {
      response?.destroy();
    }
  }
  throw new NotFetched("Its address redirects too many times.");
}
