import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import type { Written } from "~/api";
import type { LeadDetail, ListedLead } from "~/api/lead-shapes";
import { RequestError } from "../../client/request";
import { showToast } from "../../client/toast";
import { call } from "../data/call";
import { everyLeadList, leadQuery, type Pages, summaryQuery } from "../data/queries";
import { queryClient } from "../data/query-client";
import { showFailure } from "../data/show-failure";
import { shownUpTo } from "../use-news";

/** The row changes in place, even if it no longer fits the filter, so that the list does not jump under the hand. */
export function showChanged(changed: LeadDetail): void {
  shownUpTo.set(changed.id, changed.timeline.at(-1)?.at ?? "");
  queryClient.setQueryData(leadQuery(changed.id).queryKey, changed);
  queryClient.setQueriesData<Pages<ListedLead>>(
    everyLeadList,
    (list) =>
      list && {
        ...list,
        pages: list.pages.map((page) => ({
          ...page,
          items: page.items.map((lead) => (lead.id === changed.id ? changed : lead)),
        })),
      },
  );
  void queryClient.invalidateQueries({ ...everyLeadList, refetchType: "none" });
  for (const queryKey of [
    summaryQuery.queryKey,
    ["GET /api/admin/leads/counts"],
    ["GET /api/admin/leads/board"],
    ["GET /api/admin/diagnostics"],
  ])
    void queryClient.invalidateQueries({ queryKey });
}

/** For when what is shown may be out of date. If this fails, the news says so later. */
export function reloadLead(id: string): void {
  call("GET /api/admin/leads/:id", { params: { id } }).then(showChanged, () => undefined);
}

/** Why a meeting's time is not free. It is put as a question, and is no failure. */
export function clashOf(error: unknown): string | undefined {
  return error instanceof RequestError ? error.fieldErrors.ifFree : undefined;
}

export type LeadChanger = UseMutationResult<LeadDetail, Error, Written<"PATCH /api/admin/leads/:id", "body">>;

export function useLeadChange(lead: ListedLead): LeadChanger {
  // A second quick change leaves before the answer to the first has been drawn.
  const ownVersion = useRef(0);
  const params = { id: lead.id };
  return useMutation({
    // Quick changes to one lead reach the server in the order they were made.
    scope: { id: lead.id },
    mutationFn(change) {
      // A single field merges with a colleague's work. Anything else is a decision about the lead as it was shown.
      const version = change.was && !change.status ? undefined : Math.max(lead.version, ownVersion.current);
      return call("PATCH /api/admin/leads/:id", { params, body: { ...change, version }, keepalive: true });
    },
    onSuccess(changed) {
      ownVersion.current = changed.version;
      if (lead.spamReason && changed.status !== "spam" && changed.status !== "lost")
        showToast({ title: "Lead Restored", description: "Its notification is now in the outbox." });
      showChanged(changed);
    },
    onError(error, { status }) {
      if (clashOf(error)) return;
      showFailure(status ? "Status" : "Lead", "Changed", error);
      reloadLead(lead.id);
    },
  });
}
