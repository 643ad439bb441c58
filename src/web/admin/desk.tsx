import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Tabs } from "radix-ui";
import type { ReactElement } from "react";
import type { DeskSummary } from "~/api/desk";
import { leadStatuses, type StatusCounts, totalOf } from "~/domain/leads/lead";
import { numeral } from "~/domain/wording";
import { queryOf } from "./data/call";
import { summaryQuery } from "./data/queries";
import { DeskHeader } from "./desk-header";
import { type DeskTab, deskTabs, goTo, useDeskLocation } from "./desk-location";
import { DeskWarnings } from "./desk-warnings";
import { LeadsTab } from "./leads/leads-tab";
import { WorkLists } from "./leads/work-lists";
import { SubscribersTab } from "./subscribers-tab";
import { LoadState } from "./ui/load-state";
import { onDemand } from "./ui/on-demand";
import { StartOffer } from "./website/start/offer";

const DiagnosticsTab = onDemand(
  "diagnostics",
  async () => (await import("./diagnostics/diagnostics-tab")).DiagnosticsTab,
);

interface TabContent {
  label: string;
  count?: number;
  hasNew?: boolean;
  panel: ReactElement;
}

function tabContents(
  { leads: { contact, quote, form }, subscribers }: DeskSummary,
  searching: boolean,
  work?: { due: number; waiting: number },
): Record<DeskTab, TabContent> {
  const all = Object.fromEntries(
    leadStatuses.map((status) => [status, contact[status] + quote[status] + form[status]]),
  ) as StatusCounts;
  const counts = { contact, quote, all };
  const listed = (tab: keyof typeof counts): number => totalOf(counts[tab]) - (searching ? 0 : counts[tab].spam);
  const leadsTab = (tab: keyof typeof counts, label: string): TabContent => ({
    label,
    count: listed(tab),
    hasNew: counts[tab].new > 0 || (tab === "all" && Boolean(work?.due || work?.waiting)),
    panel: <LeadsTab tab={tab} counts={counts[tab]} total={listed(tab)} />,
  });
  return {
    contact: leadsTab("contact", "Contact Forms"),
    quote: leadsTab("quote", "Pentest Quotes"),
    all: leadsTab("all", "All Leads"),
    subscribers: { label: "Subscribers", count: subscribers, panel: <SubscribersTab /> },
    diagnostics: { label: "System Diagnostics", panel: <DiagnosticsTab /> },
  };
}

function DeskTabs({ summary }: { summary: DeskSummary }): ReactElement {
  const { tab: current = "contact", q, board } = useDeskLocation();
  const search = q?.trim();
  const { data: found } = useQuery({
    ...queryOf("GET /api/admin/leads/counts", { query: { q: search } }),
    placeholderData: keepPreviousData,
  });
  const contents = tabContents(search && found ? { ...summary, leads: found } : summary, Boolean(search), found);

  return (
    <Tabs.Root
      value={current}
      onValueChange={(tab) => goTo({ tab: tab as DeskTab, q, board })}
      className="ground-paper grow pb-4"
    >
      <div className="ground-white border-b border-line">
        <div className="wrap flex flex-wrap justify-between gap-x-8">
          <Tabs.List aria-label="Lead desk" className="flex flex-wrap gap-x-3 outline-none sm:gap-x-5 lg:gap-x-8">
            {deskTabs.map((tab) => {
              const { label, count, hasNew } = contents[tab];
              return (
                <Tabs.Trigger
                  key={tab}
                  value={tab}
                  className="group min-h-11 shrink-0 border-b-3 border-transparent font-semibold text-muted outline-none hover:text-strong aria-selected:border-ink aria-selected:text-strong max-sm:text-[0.8125rem]"
                >
                  <span className="rounded outline-offset-4 outline-accent group-focus-visible:outline-2">
                    {label} {count !== undefined && <span className="font-normal">({numeral(count)})</span>}
                  </span>
                  {hasNew && (
                    <span
                      role="img"
                      aria-label={tab === "all" ? "has new, due or waiting leads" : "has new leads"}
                      className="ml-2 inline-block size-2 rounded-full bg-signal align-middle"
                    />
                  )}
                </Tabs.Trigger>
              );
            })}
          </Tabs.List>
          <WorkLists counts={found} />
        </div>
      </div>
      <div className="wrap">
        <DeskWarnings {...summary} />
        {deskTabs.map((tab) => (
          <Tabs.Content key={tab} value={tab} tabIndex={-1} className="mt-3 outline-none">
            {contents[tab].panel}
          </Tabs.Content>
        ))}
      </div>
    </Tabs.Root>
  );
}

export function Desk(): ReactElement {
  const { data: summary, error } = useQuery(summaryQuery);
  return (
    <>
      <StartOffer />
      <DeskHeader />
      {summary ? (
        <DeskTabs summary={summary} />
      ) : (
        <div className="ground-paper grow">
          <LoadState what="submissions" error={error} />
        </div>
      )}
    </>
  );
}
