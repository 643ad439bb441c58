import type { ReactElement } from "react";
import { unmarked } from "~/site/marks";
import { UrgentNotice } from "~/web/forms/notices";
import { useCompany, useDocument } from "~/web/site-context";
import type { SectionOf } from "../section";

/** `web/scripts/quote-thanks.ts` fills it in. */
export function InHero({ id, noRequest, reference }: SectionOf<"quote-receipt">): ReactElement {
  const company = useCompany();
  return (
    <div id={id}>
      <div className="keep-columns mt-6 grid grid-cols-1 items-center">
        {noRequest && (
          <p id="no-quote" className="col-start-1 row-start-1">
            {noRequest.question}{" "}
            <a href={noRequest.action.href} className="inline-link">
              {noRequest.action.label}
            </a>
          </p>
        )}
        <p
          id="quote-reference"
          className="invisible col-start-1 row-start-1 flex h-13 w-72 max-w-full items-center justify-between rounded-md border border-line bg-card px-4 text-small text-muted"
        >
          {`${reference} `}
          <strong className="grow text-right font-mono text-lg text-signal" />
        </p>
      </div>
      <p id="quote-urgent" hidden className="mt-4 font-semibold">
        <UrgentNotice forms={useDocument("forms")} company={{ ...company, phone: unmarked(company.phone) }} />
      </p>
      <p id="quote-notices" className="mt-4 font-semibold wrap-anywhere empty:hidden" />
    </div>
  );
}
