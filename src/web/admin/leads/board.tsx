import { keepPreviousData, type UseInfiniteQueryResult, useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { ListedLead } from "~/api/lead-shapes";
import { type LeadStatus, statusLabel } from "~/domain/leads/lead";
import { numeral, worth } from "~/domain/wording";
import { queryOf } from "../data/call";
import type { ListRequest } from "../data/list-pages";
import { type Pages, usePagedList } from "../data/queries";
import type { DeskLocation } from "../desk-location";
import { ActionButton } from "../ui/action-button";
import { LoadState } from "../ui/load-state";
import { BoardCard } from "./board-card";

type Column = UseInfiniteQueryResult<Pages<ListedLead>> & { stage: LeadStatus; loaded: ListedLead[] };

function useColumn(list: ListRequest, stage: LeadStatus): Column {
  const query = usePagedList<ListedLead>({ ...list, status: stage, open: undefined });
  return { ...query, stage, loaded: query.data?.pages.flatMap(({ items }) => items) ?? [] };
}

/** A changed lead stays in the list that loaded it, so one that was moved is found in another, and stands first. */
function cardsOf({ stage, loaded }: Column, columns: Column[]): ListedLead[] {
  const leads = [...columns.flatMap((other) => (other.stage === stage ? [] : other.loaded)), ...loaded];
  return [...new Map(leads.filter(({ status }) => status === stage).map((lead) => [lead.id, lead])).values()];
}

/** The open leads of a list, by stage. */
export function Board({ list, place }: { list: ListRequest; place: DeskLocation }): ReactElement {
  const { q, kind, form, assignee, due, waiting } = list;
  const totals = useQuery({
    ...queryOf("GET /api/admin/leads/board", { query: { q, kind, form, assignee, due, waiting } }),
    placeholderData: keepPreviousData,
  });
  const columns = [
    useColumn(list, "new"),
    useColumn(list, "contacted"),
    useColumn(list, "qualified"),
    useColumn(list, "proposal"),
  ];
  const [movedId, setMovedId] = useState<string>();

  return (
    <section aria-label="Board" className="flex h-[max(26rem,100dvh-15rem)] snap-x gap-3 overflow-x-auto">
      {columns.map((column) => {
        const { stage, data, error, hasNextPage, isFetching, fetchNextPage } = column;
        const total = totals.data?.find(({ status }) => status === stage);
        const cards = cardsOf(column, columns);
        const failure = error ?? totals.error;
        return (
          <section
            key={stage}
            aria-label={statusLabel(stage)}
            aria-busy={isFetching}
            className="flex min-w-68 flex-1 snap-start flex-col rounded-lg bg-line/50"
          >
            <header className={`border-b-3 px-4 py-3 ${stage === "new" ? "border-signal" : "border-ink"}`}>
              <h2 id={`stage-${stage}`} tabIndex={-1} className="text-base">
                {statusLabel(stage)} <span className="font-normal">{total && numeral(total.count)}</span>
              </h2>
              <p className="min-h-lh text-sm tabular-nums">{total && worth(total)}</p>
            </header>
            <div className="relative grow overflow-y-auto p-2">
              {(failure || !data) && <LoadState what="leads" error={failure} />}
              {data && cards.length === 0 && <p className="p-6 text-center text-sm">No leads at this stage.</p>}
              <ul className="grid grid-cols-1 gap-2">
                {cards.map((lead) => (
                  <BoardCard key={lead.id} lead={lead} place={place} moved={lead.id === movedId} onMove={setMovedId} />
                ))}
              </ul>
              {hasNextPage && (
                <ActionButton busy={isFetching} onClick={() => fetchNextPage()} className="mt-2 w-full">
                  Show More
                </ActionButton>
              )}
            </div>
          </section>
        );
      })}
    </section>
  );
}
