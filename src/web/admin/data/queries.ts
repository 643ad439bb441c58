import {
  type InfiniteData,
  keepPreviousData,
  type QueryFilters,
  type QueryKey,
  type UseInfiniteQueryResult,
  type UseQueryOptions,
  useInfiniteQuery,
} from "@tanstack/react-query";
import type { LeadDetail } from "~/api/lead-shapes";
import { call, queryOf } from "./call";
import { fetchPage, firstPageUrl, type ListRequest, type Page } from "./list-pages";
import { isUnauthorized, refusedSession, type Session, sessionKey } from "./query-client";

const pageSize = 50;
const replyCheckMs = 1500;
const sessionCheckMs = 4000;

export const sessionQuery: UseQueryOptions<Session> = {
  queryKey: sessionKey,
  // So that a tab left open locks itself when its person is disabled, or their session is ended elsewhere.
  refetchInterval: ({ state }) => typeof state.data === "object" && sessionCheckMs,
  refetchIntervalInBackground: true,
  refetchOnWindowFocus: "always",
  queryFn: () =>
    call("GET /api/admin/me").catch((error) => (isUnauthorized(error) ? refusedSession() : Promise.reject(error))),
};

export const summaryQuery = queryOf("GET /api/admin/summary");
/** Loaded again only with the whole desk, so it holds the time of what is on screen. */
export const loadedAtQuery = queryOf("GET /api/admin/leads/news");
export const assigneesQuery = queryOf("GET /api/admin/assignees");
export const leadFormsQuery = queryOf("GET /api/admin/leads/forms");
export const diagnosticsQuery = queryOf("GET /api/admin/diagnostics");

export function leadQuery(id: string): UseQueryOptions<LeadDetail> {
  return {
    ...queryOf("GET /api/admin/leads/:id", { params: { id } }),
    refetchOnMount: "always",
    // A reply that has just been queued is followed to its first result.
    refetchInterval: ({ state }) =>
      (state.data?.deliveries.some(
        ({ kind, state, attempts }) => kind === "reply" && state === "waiting" && attempts === 0,
      ) &&
        replyCheckMs) ||
      false,
  };
}

export const leadLists = {
  contact: "/api/admin/submissions",
  quote: "/api/admin/pentest-submissions",
  all: "/api/admin/leads",
} as const;

/** Picks the queries of those lists. */
export const everyLeadList: QueryFilters = {
  predicate: ({ queryKey }) => Object.values<unknown>(leadLists).includes(queryKey[0]),
};

export type Pages<Item> = InfiniteData<Page<Item>, string>;

export function usePagedList<Item>(list: ListRequest): UseInfiniteQueryResult<Pages<Item>> {
  return useInfiniteQuery<Page<Item>, Error, Pages<Item>, QueryKey, string>({
    queryKey: [list.path, list],
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: firstPageUrl(
      Object.values<string>(leadLists).includes(list.path) ? { ...list, urgentFirst: "true", notes: "true" } : list,
      pageSize,
    ),
    getNextPageParam: ({ nextUrl }) => nextUrl,
    placeholderData: keepPreviousData,
    // These move on by themselves.
    refetchOnMount: list.path === "/api/admin/outbox" || list.path === "/api/admin/audit" ? "always" : true,
  });
}
