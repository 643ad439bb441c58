import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import type { ResultRow, ResultSummary } from "~/api/results";
import { addDays } from "~/domain/calendar";
import { breakdowns, type Facet } from "~/domain/results";
import { call } from "../data/call";
import { download } from "../data/download";
import { leadFormsQuery } from "../data/queries";
import { adjustLocation, useDeskLocation } from "../desk-location";
import { StatusChoice } from "../leads/statuses";
import { deadlinesNow } from "../office-time";
import { ActionButton } from "../ui/action-button";
import { LoadState } from "../ui/load-state";
import { Panel } from "../ui/panel";
import { SectionHeader } from "../ui/section-page";
import { AdConversions } from "./ad-conversions";
import { Funnel } from "./funnel";
import { Leaders } from "./leaders";
import { ResultTable, type TableData, tableAsCsv } from "./result-table";
import { facetLabels, keyLabel, periodLabel } from "./result-words";

interface Loaded {
  summary: ResultSummary;
  rows: Record<Facet | "form", ResultRow[]>;
}

const spans = { "30 days": 30, "90 days": 90, "1 year": 365, "2 years": 730 };

async function load(query: { from: string; to: string }): Promise<Loaded> {
  const by = (facet: Facet | "form"): Promise<ResultRow[]> =>
    call("GET /api/admin/results", { query: { ...query, by: facet } });
  const [summary, page, source, campaign, form] = await Promise.all([
    call("GET /api/admin/results/summary", { query }),
    by("page"),
    by("source"),
    by("campaign"),
    by("form"),
  ]);
  return { summary, rows: { page, source, campaign, form } };
}

function RangeChoice(range: { from: string; to: string }): ReactElement {
  const { today } = deadlinesNow();
  const options = Object.entries(spans).map(([label, days]) => ({ label, value: addDays(today, 1 - days) }));
  return (
    <div className="flex flex-wrap items-center gap-3 max-lg:w-full">
      <StatusChoice
        label="The last"
        options={options}
        value={range.to === today ? range.from : ""}
        onChange={(from) => adjustLocation({ from, to: undefined })}
        className="flex *:px-3 max-md:w-full max-sm:text-sm"
      />
      {(["from", "to"] as const).map((end) => (
        <label key={end} className="flex min-w-0 items-center gap-2 text-muted capitalize max-md:grow max-md:basis-1/3">
          <span className="max-sm:sr-only">{end}</span>
          <input
            // A date that is still being typed is left alone.
            ref={(input) => {
              if (input && input !== document.activeElement) input.value = range[end];
            }}
            type="date"
            onChange={({ target }) =>
              target.value.startsWith("20") && adjustLocation({ ...range, [end]: target.value })
            }
            className="control min-h-11 min-w-0 bg-white px-2 py-1 text-small text-ink scheme-light"
          />
        </label>
      ))}
    </div>
  );
}

function Breakdown({ summary, rows }: Loaded): ReactElement {
  const { view } = useDeskLocation();
  const facet = view === "date" ? undefined : (breakdowns.find((name) => name === view) ?? "page");
  const { data: forms } = useQuery(leadFormsQuery);
  const labelOf = (by: Facet | "form", key: string): string =>
    by === "form" ? (forms?.find(({ slug }) => slug === key)?.title ?? key) : keyLabel(by, key);
  const { step, from, to, periods } = summary;
  const table: TableData = facet
    ? {
        heading: facetLabels[facet],
        rows: rows[facet].map((row) => ({
          ...row,
          label: labelOf(facet, row.key),
          counted: { from, to, by: facet, key: row.key },
        })),
        total: { from, to },
      }
    : {
        heading: { day: "Day", week: "Week of", month: "Month" }[step],
        rows: periods
          .map((row, index) => {
            const next = periods[index + 1]?.key;
            return {
              ...row,
              label: periodLabel(step, row.key),
              counted: { from: row.key, to: next ? addDays(next, -1) : to },
            };
          })
          .toReversed(),
        total: { from, to },
      };
  const controls = (
    <div className="flex flex-wrap gap-3 max-sm:w-full">
      <StatusChoice
        label="Break down by"
        options={Object.entries({ ...facetLabels, date: "Date" }).map(([value, label]) => ({ value, label }))}
        value={facet ?? "date"}
        onChange={(view) => adjustLocation({ view })}
        className="flex flex-wrap *:px-1.5 max-sm:w-full max-sm:text-sm max-sm:*:basis-1/4 max-sm:*:first:basis-1/3 sm:*:px-4"
      />
      <ActionButton
        icon={Download}
        onClick={() => download(tableAsCsv(table), `results-by-${facet ?? step}-${from}-to-${to}.csv`)}
      >
        Export CSV
      </ActionButton>
    </div>
  );
  return (
    <Panel title="Breakdown" aside={controls} wide>
      <ResultTable {...table} />
      <p className="mt-3 text-sm text-muted">
        A lead and its win count on the day the lead arrived. Spam is left out. Each percentage is of the step before.
        {facet === "form" && " Visits are not counted by form."}
      </p>
    </Panel>
  );
}

export function Results(): ReactElement {
  const { to = deadlinesNow().today, from: chosen } = useDeskLocation();
  const from = chosen ?? addDays(deadlinesNow().today, 1 - spans["30 days"]);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["results", from, to],
    queryFn: () => load({ from, to }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <>
      <div className="ground-white pb-3">
        <SectionHeader title="Results" actions={<RangeChoice from={from} to={to} />} />
      </div>
      {data && (
        <section aria-label="Totals" aria-busy={isPlaceholderData} className="ground-ink">
          <div className="wrap py-7">
            <Funnel summary={data.summary} />
          </div>
        </section>
      )}
      <div className="ground-paper min-h-[50dvh] pt-6 pb-12">
        <div className="wrap grid grid-cols-1 gap-4">
          {!data ? (
            <LoadState what="the results" error={error} />
          ) : data.summary.visits + data.summary.leads === 0 ? (
            <Panel title="Nothing in These Days" wide>
              <p className="max-w-2xl text-muted">
                Visits are counted from the day the site goes live. As leads arrive, mark each one Won with its value on
                the Lead Desk, and this page shows which pages, sources and campaigns bring business.
              </p>
            </Panel>
          ) : (
            <>
              <Leaders rows={data.rows} />
              <Breakdown {...data} />
            </>
          )}
          {data && <AdConversions />}
        </div>
      </div>
    </>
  );
}
