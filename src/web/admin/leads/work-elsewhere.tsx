import type { ReactElement } from "react";
import type { StatusCounts } from "~/domain/leads/lead";
import { numeral } from "~/domain/wording";
import { linkTo } from "../desk-location";
import type { WorkCounts } from "./lead-filter";

/** The desk opens on Contact Forms, where none of this stands out. */
export function WorkElsewhere({ waiting, due, form }: WorkCounts & { form: StatusCounts }): ReactElement | null {
  const lists = [
    { count: waiting, words: "waiting for us", place: { show: "waiting" } },
    { count: due, words: "due", place: { show: "due" } },
    { count: form.new, words: "new from other forms", place: { status: "new" } },
  ] as const;
  const shown = lists.filter(({ count }) => count > 0);
  if (shown.length === 0) return null;
  return (
    <p className="mt-3 flex flex-wrap items-center gap-x-4 rounded-md bg-signal/12 px-4 py-1 *:py-1.5">
      <strong>Under All Leads:</strong>
      {shown.map(({ count, words, place }) => (
        <a key={words} {...linkTo({ tab: "all", ...place })} className="inline-link">
          {numeral(count)} {words}
        </a>
      ))}
    </p>
  );
}
