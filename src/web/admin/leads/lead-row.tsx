import { memo, type ReactElement, useLayoutEffect, useRef } from "react";
import type { ListedLead } from "~/api/lead-shapes";
import { senderOf } from "~/domain/leads/lead";
import { type DeskLocation, linkTo } from "../desk-location";
import { AnswerList } from "../ui/answer-list";
import { Time } from "../ui/time";
import { LeadMarks } from "./lead-marks";
import { SpamNotice } from "./spam-notice";
import { splitAnswers } from "./split-answers";

interface LeadRowProps {
  lead: ListedLead;
  /** Where the list is. */
  place: DeskLocation;
  selected: boolean;
  onSelect(id: string): void;
  /** Beside an open lead there is room only for who wrote, when, and the first words. */
  brief: boolean;
  open: boolean;
}

const answersInRow = { contact: 3, quote: 5, form: 3 };
const quoteColumns = "xl:grid xl:grid-cols-[8.5rem_12rem_4.75rem_4.75rem_minmax(0,1fr)] xl:gap-x-4";

export function focusRow(leadId: string): void {
  document.getElementById(`lead-${leadId}`)?.focus();
}

export const LeadRow = memo(function LeadRow({
  lead,
  place,
  selected,
  onSelect,
  brief,
  open,
}: LeadRowProps): ReactElement {
  const { name, organization } = senderOf(lead);
  const { reach, needs, freeText } = splitAnswers(lead);
  // The shipped forms keep their blanks, so that their columns line up.
  const short = needs.filter(({ type, value }) => type !== "paragraph" && (value || lead.kind !== "form"));
  const columns = brief
    ? "gap-y-1"
    : "gap-y-3 lg:grid-cols-[17rem_minmax(0,1fr)_12rem] xl:grid-cols-[14rem_minmax(0,1fr)_15rem]";
  const edge = lead.status === "new" ? "border-l-signal" : "border-l-transparent";
  const row = useRef<HTMLLIElement>(null);

  // Opening a lead shortens every row, which would carry this one out of sight.
  useLayoutEffect(() => {
    if (open) row.current?.scrollIntoView({ block: "nearest", behavior: "instant" });
  }, [open]);

  return (
    <li
      ref={row}
      className={`relative grid grid-cols-1 gap-x-8 border-b border-l-4 border-b-line py-4 pr-5 ${brief ? "pl-4" : "pl-11"} ${columns} ${edge} ${open ? "bg-sky/20" : "hover:bg-paper/60"}`}
    >
      {!brief && (
        <label className="absolute top-1.5 left-0 z-10 grid size-11 place-items-center">
          <input
            type="checkbox"
            aria-label={`Select ${name}`}
            checked={selected}
            onChange={() => onSelect(lead.id)}
            className="size-4.5 accent-ink"
          />
        </label>
      )}
      <div className="min-w-0 wrap-anywhere">
        <h2 className="text-base leading-snug">
          <a
            id={`lead-${lead.id}`}
            {...linkTo({ ...place, lead: lead.id })}
            aria-current={open || undefined}
            className="card-link outline-none after:rounded-none after:-outline-offset-2 after:outline-accent focus-visible:after:outline-2"
          >
            {name}
          </a>
        </h2>
        <p>{organization !== name && organization}</p>
        {!brief &&
          reach.map(({ id, value }) => (
            <p key={id} className="text-sm text-muted">
              {value}
            </p>
          ))}
      </div>
      <div className="min-w-0">
        {!brief && (
          <AnswerList
            answers={
              lead.band ? [{ label: "Result", value: lead.band.title }] : short.slice(0, answersInRow[lead.kind])
            }
            className={`mb-1.5 flex flex-wrap gap-x-6 gap-y-1.5 font-medium ${lead.kind === "quote" ? quoteColumns : ""}`}
          />
        )}
        <p className={`text-muted wrap-anywhere ${brief ? "line-clamp-1 text-sm" : "line-clamp-2"}`}>
          {freeText?.value}
        </p>
      </div>
      <div
        className={`flex flex-wrap items-center justify-between gap-x-3 gap-y-1.5 text-[0.8125rem] text-muted ${brief ? "mt-1" : "lg:flex-col lg:items-end lg:justify-start"}`}
      >
        <LeadMarks lead={lead} namesForm={place.tab === "all"} className={brief ? "" : "lg:justify-end"} />
        <Time at={lead.createdAt} />
        {!brief && <span className="font-mono max-lg:hidden">{lead.reference}</span>}
      </div>
      {lead.spamReason && !brief && <SpamNotice lead={lead} onRestore={() => focusRow(lead.id)} />}
    </li>
  );
});
