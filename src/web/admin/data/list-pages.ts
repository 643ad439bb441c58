import type { PathOf } from "~/api";
import { request } from "../../client/request";

export interface Page<Item> {
  items: Item[];
  /** How many match, on all pages together. */
  total: number;
  nextUrl: string | undefined;
  /** By the server's clock. */
  readAt: string;
}

/** A list in the admin API, and what to narrow it by. An empty value narrows nothing. */
export interface ListRequest {
  path: PathOf<"GET">;
  q?: string;
  status?: string;
  withoutSpam?: "true";
  kind?: string;
  form?: string;
  assignee?: string;
  open?: "true";
  due?: "true";
  waiting?: "true";
  from?: string;
  to?: string;
  by?: string;
  key?: string;
  urgentFirst?: "true";
  notes?: "true";
}

export function firstPageUrl({ path, ...filters }: ListRequest, limit: number): string {
  const given = Object.entries(filters).filter(([, value]) => value);
  return `${path}?${new URLSearchParams([["limit", String(limit)], ...given])}`;
}

export async function fetchPage<Item>(url: string): Promise<Page<Item>> {
  const response = await request(url);
  return {
    items: await response.json(),
    total: Number(response.headers.get("x-total-count")),
    readAt: String(response.headers.get("x-read-at")),
    nextUrl: response.headers.get("link")?.match(/<([^>]+)>;\s*rel="next"/)?.[1],
  };
}
