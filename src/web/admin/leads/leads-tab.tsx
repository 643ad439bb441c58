import { Columns3, Inbox, List, ShieldCheck } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useRef } from "react";
import type { ListedLead } from "~/api/lead-shapes";
import type { StatusCounts } from "~/domain/leads/lead";
import type { ListRequest } from "../data/list-pages";
import { leadLists } from "../data/queries";
import { adjustLocation, goTo, useDeskLocation } from "../desk-location";
import { ExportButton } from "../lists/export-button";
import { PagedList } from "../lists/paged-list";
import { SearchBox } from "../lists/search-box";
import { ActionButton } from "../ui/action-button";
import { Board } from "./board";
import { BulkBar } from "./bulk-bar";
import { CountedNotice } from "./counted-notice";
import { FormChoice } from "./form-choice";
import { LeadFilter } from "./lead-filter";
import { LeadPane } from "./lead-pane";
import { focusRow, LeadRow } from "./lead-row";
import { useSelection } from "./selection";

const noun = "submission";

const kinds = {
  contact: {
    fileName: "contact-submissions",
    empty: { icon: Inbox, text: "No contact submissions yet. Forms will appear here once submitted." },
  },
  quote: {
    fileName: "pentest-submissions",
    empty: { icon: ShieldCheck, text: "No pentest requests yet. Quote forms will appear here once submitted." },
  },
  all: {
    fileName: "leads",
    empty: { icon: Inbox, text: "No leads yet. Every form arrives here, and so does any lead that you add or import." },
  },
};

const noneFromForm = { icon: Inbox, text: "Nothing from this form to show." };
const onlySpam = { icon: Inbox, text: "Nothing but spam so far. Choose Spam to look through it." };

/** When a lead is closed, the keyboard carries on from its row. */
function useFocusReturn(openId: string | undefined): void {
  const lastOpened = useRef(openId);
  useEffect(() => {
    if (!openId && lastOpened.current) focusRow(lastOpened.current);
    lastOpened.current = openId;
  }, [openId]);
}

interface LeadsTabProps {
  tab: keyof typeof leadLists;
  counts: StatusCounts;
  /** How many are listed when no status is chosen. */
  total: number;
}

const shows = {
  waiting: { waiting: "true" },
  due: { due: "true" },
  mine: { assignee: "me", open: "true" },
  unassigned: { assignee: "none", open: "true" },
} as const;

export function LeadsTab({ tab, counts, total }: LeadsTabProps): ReactElement {
  const { q = "", status, show, form: chosenForm, lead: openId, board, from, to, by, key } = useDeskLocation();
  const form = tab === "all" ? chosenForm : undefined;
  const place = useMemo(
    () => ({ tab, q, status, show, form, board, from, to, by, key }),
    [tab, q, status, show, form, board, from, to, by, key],
  );
  const counted = tab === "all" && !board && (from || to) ? { from, to, by, key } : undefined;
  const kind = tab === "all" ? undefined : tab;
  // A search looks in spam too, since the lead that someone is looking for may have been held by mistake.
  const list: ListRequest = {
    path: leadLists[tab],
    q: q.trim(),
    status,
    form,
    withoutSpam: status || q.trim() ? undefined : "true",
    ...(tab === "all" && show && shows[show]),
    ...counted,
    ...(board && { path: leadLists.all, kind, open: "true" }),
  };
  const selection = useSelection(list);
  useFocusReturn(openId);

  return (
    <>
      <div
        className={`mb-3 flex flex-wrap gap-2 *:[button]:px-3 xl:*:[button]:*:[svg]:hidden ${openId ? "max-lg:hidden" : ""}`}
      >
        <SearchBox label="Search leads" />
        {tab === "all" && <FormChoice value={form ?? ""} onChange={(slug) => adjustLocation({ form: slug })} />}
        {(tab !== "all" || form) && (
          <ExportButton
            list={list}
            noun={noun}
            name={form ?? kinds[tab].fileName}
            columns={form ? "form" : "answers"}
          />
        )}
        <ExportButton
          list={{ ...list, path: leadLists.all, kind, notes: "true" }}
          noun="lead"
          name={kinds.all.fileName}
          columns="everything"
        />
        <ActionButton
          icon={board ? List : Columns3}
          onClick={() => goTo({ tab, q, show, form, board: board ? undefined : "true" })}
        >
          {board ? "List" : "Board"}
        </ActionButton>
        {!board && <LeadFilter {...(!form && !counted && { counts, total })} />}
      </div>
      {counted && <CountedNotice counted={counted} />}
      <div
        className={`grid grid-cols-1 items-start gap-4 ${openId ? "lg:grid-cols-[minmax(0,3fr)_minmax(0,7fr)]" : ""}`}
      >
        {board && !openId ? (
          <Board list={list} place={place} />
        ) : (
          <PagedList<ListedLead>
            list={list}
            noun={tab === "all" ? "lead" : noun}
            empty={form ? noneFromForm : counts.spam > 0 ? onlySpam : kinds[tab].empty}
            bar={!openId && <BulkBar selection={selection} />}
            className={openId ? "sticky top-18 max-lg:hidden" : ""}
          >
            {(lead) => (
              <LeadRow
                key={lead.id}
                lead={lead}
                place={place}
                selected={selection.has(lead)}
                onSelect={selection.toggle}
                brief={!!openId}
                open={lead.id === openId}
              />
            )}
          </PagedList>
        )}
        {openId && <LeadPane key={openId} id={openId} list={place} />}
      </div>
    </>
  );
}
