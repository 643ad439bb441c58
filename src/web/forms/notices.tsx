import { Fragment, type ReactElement } from "react";
import type { FormReceipt } from "~/api/forms";
import type { Extras } from "~/domain/leads/lead";
import type { IslandData } from "../client/island-data";

/** The server's word on what it holds, with the additions that it was sent. */
export type Received = FormReceipt & Extras;

/** What a visitor must still be told of their times and files, once the lead is stored. */
export function noticesOf(
  { extras }: IslandData["forms"],
  { preferredTimes, files, filesNotKept }: Received,
): string[] {
  return [
    ...(preferredTimes ? [extras.times.afterSending] : []),
    ...(files ? [`Files received: ${files.join(", ")}`] : []),
    ...(filesNotKept ? [extras.files.notKept] : []),
  ];
}

/** Wherever the words give our number, a touch dials it. */
export function UrgentNotice({ forms, company }: Pick<IslandData, "forms" | "company">): ReactElement[] {
  return forms.extras.urgent.afterSending.split(company.phone).map((words, index) => (
    <Fragment key={String(index)}>
      {index > 0 && (
        <a href={company.phoneHref} className="inline-link whitespace-nowrap">
          {company.phone}
        </a>
      )}
      {words}
    </Fragment>
  ));
}
