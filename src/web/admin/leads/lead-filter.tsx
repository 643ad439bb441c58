import type { ReactElement } from "react";
import { type LeadStatus, leadStatuses, type StatusCounts, statusLabel } from "~/domain/leads/lead";
import { adjustLocation, useDeskLocation, type WorkList, workLists } from "../desk-location";
import { useMe } from "../me";
import { StatusChoice } from "./statuses";

export interface WorkCounts {
  waiting: number;
  due: number;
  mine: number;
}

interface LeadFilterProps {
  counts?: StatusCounts;
  total?: number;
  work?: WorkCounts;
}

export function LeadFilter({ counts, total, work }: LeadFilterProps): ReactElement {
  const { tab, status, show, board } = useDeskLocation();
  const { via } = useMe();
  const waiting = { value: "waiting", label: "Waiting", count: work?.waiting } as const;
  const due = { value: "due", label: "Due", count: work?.due } as const;
  const mine = { value: "mine", label: "Mine", count: work?.mine } as const;
  const unassigned = { value: "unassigned", label: "Unassigned" } as const;
  return (
    <StatusChoice<LeadStatus | "all" | WorkList>
      label="Filter by status"
      options={[
        { value: "all", label: "All", count: board ? undefined : total },
        ...(tab !== "all" ? [] : via === "account" ? [waiting, due, mine, unassigned] : [waiting, due]),
        ...(board ? [] : leadStatuses).map((value) => ({
          value,
          label: statusLabel(value),
          count: counts?.[value],
        })),
      ]}
      value={show ?? status ?? "all"}
      onChange={(chosen) =>
        adjustLocation({
          status: leadStatuses.find((status) => status === chosen),
          show: workLists.find((list) => list === chosen),
        })
      }
      className={`flex overflow-x-auto *:px-2.5 max-sm:text-sm ${board ? "max-xl:grow" : "grow basis-3/5 sm:basis-full"}`}
    />
  );
}
