import { type Query, useQuery } from "@tanstack/react-query";
import type { ListedLead } from "~/api/lead-shapes";
import { limits } from "~/domain/limits";
import { call, type Input } from "../data/call";
import { everyLeadList, leadQuery, type Pages } from "../data/queries";
import { queryClient } from "../data/query-client";
import { forgetDraftsOf, leadsWithDrafts } from "../leads/note-drafts";

const checkMs = 10_000;
const queryKey = ["erasures"];
const detail = "GET /api/admin/leads/:id";
/** What else may show or count someone who was erased. */
const mentioning = /admin\/(leads\/(:id|counts)|summary|subscribers|outbox|diagnostics|mail)/;

async function goneOf(held: string[]): Promise<Set<string>> {
  const ids = [...new Set(held)];
  const gone: string[] = [];
  while (ids.length > 0)
    gone.push(...(await call("POST /api/admin/erase/missing", { body: { ids: ids.splice(0, limits.pageSize) } })));
  return new Set(gone);
}

/** Takes out the leads that are gone. The other rows stay where they are. */
async function forgetErasedLeads(): Promise<void> {
  const listed = queryClient
    .getQueriesData<Pages<ListedLead>>(everyLeadList)
    .flatMap(([, list]) => list?.pages.flatMap(({ items }) => items.map(({ id }) => id)) ?? []);
  const opened = queryClient
    .getQueriesData({ queryKey: [detail] })
    .flatMap(([[, input], lead]) => (lead && (input as Input<typeof detail>).params?.id) || []) as string[];
  const gone = await goneOf([...listed, ...opened, ...leadsWithDrafts()]);
  forgetDraftsOf(gone);
  for (const id of gone) void queryClient.resetQueries({ queryKey: leadQuery(id).queryKey });
  queryClient.setQueriesData<Pages<ListedLead>>(everyLeadList, (list) => {
    const lost = list?.pages.flatMap(({ items }) => items).filter(({ id }) => gone.has(id)).length;
    if (!lost) return undefined;
    const pages = list.pages.map((page) => ({
      ...page,
      total: page.total - lost,
      items: page.items.filter(({ id }) => !gone.has(id)),
    }));
    return { ...list, pages };
  });
  if (gone.size > 0) void queryClient.invalidateQueries({ ...everyLeadList, refetchType: "none" });
}

/** Keeps whoever is erased, by anyone, off this screen and out of this tab's storage. */
export function useErasures(enabled: boolean): void {
  useQuery({
    queryKey,
    enabled,
    refetchInterval: checkMs,
    refetchIntervalInBackground: true,
    refetchOnWindowFocus: "always",
    async queryFn() {
      const known = queryClient.getQueryData<number>(queryKey);
      const { erasures } = await call("GET /api/admin/erase/count");
      if (erasures === known) return erasures;
      await forgetErasedLeads();
      if (known === undefined) return erasures;
      const others = { predicate: ({ queryKey }: Query) => mentioning.test(String(queryKey[0])) };
      queryClient.removeQueries({ ...others, type: "inactive" });
      void queryClient.invalidateQueries(others, { cancelRefetch: false });
      return erasures;
    },
  });
}
