import type { UseQueryOptions } from "@tanstack/react-query";
import type { Checked, ParamsOf, RouteKey, Written } from "~/api";
import { type Method, refusal, request } from "../../client/request";

export interface Input<Key extends RouteKey> {
  params?: ParamsOf<Key>;
  query?: Written<Key, "query">;
  body?: Written<Key, "body">;
  headers?: Record<string, string>;
  keepalive?: boolean;
}

/** A route's address. A blank value in the query is left out. */
export function urlOf<Key extends RouteKey>(key: Key, { params, query }: Input<Key> = {}): string {
  const path = key.replace(/^\w+ /, "").replace(/:(\w+)/g, (_param, name) => encodeURIComponent(Object(params)[name]));
  const search = new URLSearchParams(Object.entries<string>(query ?? {}).filter(([, value]) => value)).toString();
  return search ? `${path}?${search}` : path;
}

/** The reply to a request that the page made before this script ran (`head-start.ts`). */
async function earlyReply(url: string): Promise<Response | undefined> {
  const asked = globalThis.headStart?.get(url);
  globalThis.headStart?.delete(url);
  const response = await asked;
  if (response && !response.ok) throw await refusal(response);
  return response;
}

/** Calls a route of the API. The compiler holds the input and the reply to its declaration. */
export async function call<Key extends RouteKey>(key: Key, input: Input<Key> = {}): Promise<Checked<Key, "reply">> {
  const { body, headers, keepalive } = input;
  const [url, method] = [urlOf(key, input), key.split(" ")[0] as Method];
  const response =
    (method === "GET" && globalThis.headStart?.has(url) && (await earlyReply(url))) ||
    (await request(url, { method, body, headers, keepalive }));
  return response.status === 204 ? (undefined as Checked<Key, "reply">) : response.json();
}

/** A GET as a query. Its key starts with the route, so `[route]` stands for every query of that route. */
export function queryOf<Key extends RouteKey & `GET ${string}`>(
  key: Key,
  input: Input<Key> = {},
): UseQueryOptions<Checked<Key, "reply">> {
  return { queryKey: [key, input], queryFn: () => call(key, input) };
}
