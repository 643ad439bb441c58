import { leadQuery, loadedAtQuery, sessionQuery, summaryQuery } from "./data/queries";
import { queryClient } from "./data/query-client";
import { adjustLocation, currentLocation, tabOf } from "./desk-location";

/** Takes at once all that `data/head-start.ts` asked for: after a login, those replies would be out of date. */
export function loadFirstScreen(): void {
  const { section, token, lead: id } = currentLocation();
  void queryClient.prefetchQuery(sessionQuery);
  if (section || token) return;
  void queryClient.prefetchQuery(summaryQuery);
  void queryClient.prefetchQuery(loadedAtQuery);
  if (!id) return;
  // The link in a mail names only the lead. Finding its tab now saves drawing the desk twice.
  queryClient.fetchQuery(leadQuery(id)).then(
    (lead) => currentLocation().lead === id && adjustLocation({ tab: currentLocation().tab ?? tabOf(lead) }),
    () => undefined,
  );
}
