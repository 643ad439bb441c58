import type { ReactElement } from "react";
import { leadStatuses, type StatusCounts, statusLabel } from "~/domain/leads/lead";
import { adjustLocation, useDeskLocation } from "../desk-location";
import { StatusChoice } from "./statuses";

export function LeadFilter({ counts, total }: { counts?: StatusCounts; total?: number }): ReactElement {
  const { status, show } = useDeskLocation();
  return (
    <StatusChoice<string>
      label="Filter by status"
      options={[
        { value: "all", label: "All", count: total },
        ...leadStatuses.map((value) => ({ value, label: statusLabel(value), count: counts?.[value] })),
      ]}
      value={show ?? status ?? "all"}
      onChange={(chosen) => adjustLocation({ status: leadStatuses.find((each) => each === chosen), show: undefined })}
      className="flex grow overflow-x-auto *:px-2 max-xl:basis-3/5 max-sm:text-sm"
    />
  );
}
