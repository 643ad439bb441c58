import type { ReactElement } from "react";
import { numeral } from "~/domain/wording";
import { linkTo, useDeskLocation, type WorkList, workLists } from "../desk-location";
import { useMe } from "../me";

const labels: Record<WorkList, string> = { waiting: "Waiting", due: "Due", mine: "Mine", unassigned: "Unassigned" };
const pressing: WorkList[] = ["waiting", "due"];

/** Filters of All Leads. They stand beside the tabs, so that what is pressing shows wherever the desk opens. */
export function WorkLists({ counts }: { counts?: Partial<Record<WorkList, number>> }): ReactElement {
  const { show, q, board, form, lead } = useDeskLocation();
  const lists = useMe().via === "account" ? workLists : pressing;
  return (
    <nav aria-label="Work under All Leads" className={`-mx-2.5 flex max-sm:text-sm ${lead ? "max-xl:hidden" : ""}`}>
      {lists.map((list) => {
        const count = counts?.[list];
        const look = count && pressing.includes(list) ? "rounded-full bg-signal px-2 text-ink" : "font-normal";
        return (
          <a
            key={list}
            {...linkTo({ tab: "all", q, board, form, show: list === show ? undefined : list })}
            aria-current={list === show || undefined}
            className="flex min-h-11 items-center gap-1.5 border-b-3 border-transparent px-2.5 font-semibold text-accent -outline-offset-2 hover:text-strong aria-[current]:border-ink aria-[current]:text-strong"
          >
            {labels[list]} {count !== undefined && <span className={look}>{numeral(count)}</span>}
          </a>
        );
      })}
    </nav>
  );
}
