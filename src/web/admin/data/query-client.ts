import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import type { Me } from "~/api/me";
import { RequestError } from "../../client/request";
import { showToast } from "../../client/toast";
import { reasonOf } from "./reason";

declare module "@tanstack/react-query" {
  interface Register {
    /** `failure` is the title of the toast that a failed change shows. */
    mutationMeta: { failure?: string };
  }
}

/** Who is logged in, or why nobody is. */
export type Session = Me | "locked" | "expired";
export const sessionKey = ["session"];

export function isUnauthorized(error: unknown): boolean {
  return error instanceof RequestError && error.status === 401;
}

/** The session after a 401: only one that was open can have expired. */
export function refusedSession(): Session {
  const before = queryClient.getQueryData<Session>(sessionKey) ?? "locked";
  return typeof before === "object" ? "expired" : before;
}

/** Any call that finds the session gone leads back to the login. It is asked afresh: the call may predate a login. */
export function noteFailure(error: unknown): void {
  if (isUnauthorized(error) && typeof queryClient.getQueryData(sessionKey) === "object")
    void queryClient.refetchQueries({ queryKey: sessionKey });
}

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    // "always" makes a call fail when offline, where the default would leave it hanging.
    queries: { staleTime: Infinity, retry: false, refetchOnWindowFocus: false, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
  queryCache: new QueryCache({
    onError: noteFailure,
  }),
  mutationCache: new MutationCache({
    onError(error, _variables, _result, { meta }) {
      noteFailure(error);
      if (!isUnauthorized(error) && meta?.failure)
        showToast({ title: meta.failure, description: reasonOf(error), variant: "destructive" });
    },
  }),
});

const keptWithoutSession = [...sessionKey, "GET /api/admin/login"];

/** Drops every lead held in memory, at logout or when someone else logs in. */
export function forgetDeskData(): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => !keptWithoutSession.includes(String(queryKey[0])) });
  queryClient.getMutationCache().clear();
}

/** Loads again whatever is on screen, and the rest when it is next shown. */
export function refreshDesk(): Promise<void> {
  return queryClient.invalidateQueries();
}
