import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { counted } from "~/domain/wording";
import { queryOf } from "./data/call";
import { loadedAtQuery } from "./data/queries";

const checkMs = 10_000;

/** For each lead that this tab has changed, the time of the latest entry that it shows. */
export const shownUpTo = new Map<string, string>();

/** What has happened since the desk was last loaded, in words. The browser tab's title carries the number. */
export function useNews(): string {
  const { data: loaded } = useQuery(loadedAtQuery);
  const { data: { leads, changed } = { leads: 0, changed: [] } } = useQuery({
    ...queryOf("GET /api/admin/leads/news", { query: { since: loaded?.at } }),
    enabled: Boolean(loaded),
    refetchInterval: checkMs,
    refetchIntervalInBackground: true,
    gcTime: 0,
  });

  const changes = changed.filter(({ id, at }) => at > (shownUpTo.get(id) ?? "")).length;
  const total = leads + changes;
  useEffect(() => {
    if (!total) return;
    const { title } = document;
    document.title = `(${total}) ${title}`;
    return () => {
      document.title = title;
    };
  }, [total]);

  return [leads && counted(leads, "new lead"), changes && `${counted(changes, "lead")} changed`]
    .filter(Boolean)
    .join(", ");
}
