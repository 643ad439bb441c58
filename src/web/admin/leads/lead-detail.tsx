import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import type { LeadDetail } from "~/api/lead-shapes";
import { scoreText, weakAnswersOf } from "~/domain/leads/answers";
import { type LeadStatus, leadStatuses, senderOf, statusLabel } from "~/domain/leads/lead";
import { isOverdue } from "~/domain/leads/overdue";
import { channelOf, sourceAnswers } from "~/domain/leads/source";
import { limits } from "~/domain/limits";
import { linkTo, tabOf } from "../desk-location";
import { DeliveryList } from "../diagnostics/delivery-list";
import { RemoveLead } from "../erase/remove-lead";
import { deadlinesNow } from "../office-time";
import { AnswerList } from "../ui/answer-list";
import { Time } from "../ui/time";
import { LeadActions } from "./lead-actions";
import { LeadConversation } from "./lead-conversation";
import { CorrectDialog } from "./lead-dialogs";
import { LeadFiles } from "./lead-files";
import { LeadMarks } from "./lead-marks";
import { LeadMeeting } from "./lead-meeting";
import { LeadNotes } from "./lead-notes";
import { LeadPlan } from "./lead-plan";
import { LeadTimeline } from "./lead-timeline";
import { RelatedLeads } from "./related-leads";
import { SpamNotice } from "./spam-notice";
import { splitAnswers } from "./split-answers";
import { StatusChoice } from "./statuses";
import { useLeadChange } from "./use-lead-change";

const statusOptions = leadStatuses.map((value) => ({ value, label: statusLabel(value) }));
const answerColumns = "grid gap-x-6 gap-y-3 sm:grid-cols-3";

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className="border-t border-line p-5 sm:px-7">
      <h3 className="eyebrow mb-3">{title}</h3>
      {children}
    </section>
  );
}

export function LeadDetailView({ lead }: { lead: LeadDetail }): ReactElement {
  const { name, organization } = senderOf(lead);
  const { reach, needs, freeText } = splitAnswers(lead);
  const change = useLeadChange(lead);
  const shownStatus = (change.isPending && (change.variables.status as LeadStatus)) || lead.status;
  const heading = useRef<HTMLHeadingElement>(null);
  const [correcting, setCorrecting] = useState(false);

  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <article aria-labelledby="lead-name">
      <div className="grid grid-cols-1 gap-4 p-5 sm:px-7">
        <div className="flex flex-wrap items-start justify-between gap-4">
          <div className="min-w-0 wrap-anywhere">
            <h2 id="lead-name" ref={heading} tabIndex={-1} className="text-figure outline-none">
              {name}
            </h2>
            <p className="text-base">{organization !== name && organization}</p>
          </div>
          <LeadActions lead={lead} />
        </div>
        <div className="flex flex-wrap items-center gap-x-4 gap-y-1.5 text-sm text-muted">
          <LeadMarks lead={lead} />
          <Time at={lead.createdAt} />
          <span className="font-mono">{lead.reference}</span>
        </div>
        {lead.kind === "quote" && isOverdue(lead, deadlinesNow()) && (
          <p className="text-danger">A review was promised within {limits.promisedBusinessDays} business days.</p>
        )}
        {lead.bouncedAt && (
          <p className="text-danger">Mail to this address came back. Call them, or mend it under Correct Details.</p>
        )}
        {!lead.captchaVerified && (
          <p className="text-muted">The captcha provider gave no verdict, so this lead was kept unchecked.</p>
        )}
        {lead.corrects && (
          <p className="text-muted">
            This replaces{" "}
            <a {...linkTo({ tab: tabOf(lead), lead: lead.corrects.id })} className="inline-link font-mono">
              {lead.corrects.reference}
            </a>
            : the sender saw no answer to it, made changes and sent it again.
          </p>
        )}
        {lead.spamReason && <SpamNotice lead={lead} onRestore={() => heading.current?.focus()} />}
        <StatusChoice
          label="Status"
          options={statusOptions}
          value={shownStatus}
          onChange={(status) => change.mutate({ status, was: { status: shownStatus } })}
          className="flex flex-wrap *:basis-1/5 max-sm:text-sm sm:*:basis-0"
        />
        <LeadPlan lead={lead} change={change} />
      </div>
      {(lead.messages.length > 0 || lead.waitingSince) && (
        <Part title="Conversation">
          <LeadConversation lead={lead} />
        </Part>
      )}
      {lead.score !== undefined && (
        <Part title="Score">
          <p className="text-lg font-bold">{scoreText(lead)}</p>
          <AnswerList
            answers={weakAnswersOf(lead)}
            className="grid gap-3 *:border-l-2 *:border-signal *:pl-3 *:first:mt-3"
          />
        </Part>
      )}
      <Part title={lead.kind === "form" ? "Answers" : "Request"}>
        <AnswerList answers={reach} className={answerColumns} />
        <AnswerList
          answers={needs}
          className={`mt-3 ${answerColumns} ${lead.kind === "quote" ? "grid-cols-2" : "*:col-span-full"}`}
        />
        {freeText && <AnswerList answers={[freeText]} className="mt-4 rounded-md bg-paper px-4 py-3 text-base" />}
        <button type="button" onClick={() => setCorrecting(true)} className="inline-link -mb-3 min-h-11">
          Correct Details
        </button>
        {correcting && <CorrectDialog lead={lead} onClose={() => setCorrecting(false)} />}
      </Part>
      {(lead.attachments.length > 0 || lead.filesNotKept || lead.bidDueOn) && (
        <Part title="Files">
          <LeadFiles {...lead} />
        </Part>
      )}
      <Part title="Meeting">
        <LeadMeeting lead={lead} change={change} />
      </Part>
      <Part title="Notes">
        <LeadNotes lead={lead} />
      </Part>
      {lead.related.length > 0 && (
        <Part title="Their other leads">
          <RelatedLeads {...lead} />
        </Part>
      )}
      <Part title="Timeline">
        <LeadTimeline {...lead} />
      </Part>
      <Part title="Source">
        <AnswerList
          answers={
            lead.source.origin
              ? sourceAnswers(lead.source)
              : [{ label: "Channel", value: channelOf(lead.source) }, ...sourceAnswers(lead.source)]
          }
          className={answerColumns}
        />
      </Part>
      <Part title="Delivery">
        <DeliveryList
          deliveries={lead.deliveries}
          empty={lead.spamReason ? "No mail goes out for suspected spam." : "The outbox holds nothing for this lead."}
        />
      </Part>
      <Part title="Remove">
        <RemoveLead lead={lead} />
      </Part>
    </article>
  );
}
