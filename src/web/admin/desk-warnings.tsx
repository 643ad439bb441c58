import { TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { DeskSummary } from "~/api/desk";
import type { Allowance } from "~/domain/fair-share";
import { counted } from "~/domain/wording";
import { linkTo } from "./desk-location";

function Warning({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div role="alert" className="mt-4 flex gap-3 rounded-md border border-danger bg-white px-4 py-2.5">
      <TriangleAlert size={20} className="mt-px shrink-0 text-danger" />
      <p className="min-w-0 wrap-anywhere">
        <strong className="text-danger">{title}</strong> {children}
      </p>
    </div>
  );
}

const whenReached: Record<Allowance, { title: string; advice: string }> = {
  pager: {
    title: "Some urgent leads were not paged in the last hour.",
    advice: "Too many came at once. They are all on the desk, and the usual mail was not held back.",
  },
  files: {
    title: "Room for visitors’ files ran short in the last day.",
    advice:
      "No lead is lost, and each names any files that were not kept. Mark junk as spam, whose files give way first, delete old leads, or have ATTACHMENT_QUOTA_MB raised.",
  },
  visits: {
    title: "Visits named too many sources or campaigns in the last day.",
    advice: "They may be made up. Results counts the rest under “All others”.",
  },
};

export function DeskWarnings({
  urgent,
  undelivered,
  captchaProblem,
  allowancesReached,
  troubles,
}: DeskSummary): ReactElement {
  return (
    <>
      {urgent > 0 && (
        <Warning title={`${counted(urgent, "urgent lead")} ${urgent === 1 ? "is" : "are"} still New.`}>
          <a {...linkTo({ tab: "all", status: "new" })} className="inline-link">
            Show {urgent === 1 ? "it" : "them"}
          </a>
        </Warning>
      )}
      {troubles.map(({ name, title, why, advice }) => (
        <Warning key={name} title={`${title}.`}>
          {why} <span className="mt-1 block">{advice}</span>
        </Warning>
      ))}
      {undelivered > 0 && (
        <Warning title={`${counted(undelivered, "message")} could not be delivered.`}>
          No lead is lost.{" "}
          <a {...linkTo({ tab: "diagnostics" })} className="inline-link">
            See why in the outbox
          </a>
        </Warning>
      )}
      {captchaProblem && (
        <Warning title="The captcha provider did not check the latest form.">
          Leads are kept, and marked Unverified. If this stays, have CAPTCHA_SECRET checked. The cause: {captchaProblem}
        </Warning>
      )}
      {allowancesReached.map((name) => (
        <Warning key={name} title={whenReached[name].title}>
          {whenReached[name].advice}
        </Warning>
      ))}
    </>
  );
}
