import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { LeadDetail } from "~/api/lead-shapes";
import { givenNameOf, senderOf } from "~/domain/leads/lead";
import { limits } from "~/domain/limits";
import { useIslandData } from "../../client/island-data";
import { request } from "../../client/request";
import { showToast } from "../../client/toast";
import { queryOf, urlOf } from "../data/call";
import { useMe } from "../me";
import { emailInput, Field, FormDialog } from "../ui/form";
import { replyHref } from "./contact-links";
import { useDraft, type Words } from "./note-drafts";
import { forgetFiles, ReplyFiles, withFiles } from "./reply-files";
import { fillTemplate, TemplatesDialog, templatesQuery } from "./reply-templates";
import { reloadLead, showChanged } from "./use-lead-change";

/** A template's last lines, which a person's own signature replaces. */
const templatesSignOff = /(\n\s*\{(my name|company|phone)\} *)+$/i;

/** Gmail starts a new thread when the subject changes. */
function threadSubject({ messages }: LeadDetail): string | undefined {
  const subject = messages.findLast(({ subject }) => subject)?.subject;
  return subject && `Re: ${subject.replace(/^(re: *)+/i, "")}`.slice(0, limits.nameLength);
}

/** Those copied on our last reply. Its first address is the sender's own. */
function lastCopies({ messages }: LeadDetail): string {
  return (
    messages
      .findLast(({ direction }) => direction === "out")
      ?.to.slice(1)
      .join(", ") ?? ""
  );
}

export function ReplyDialog({ lead, onClose }: { lead: LeadDetail; onClose(): void }): ReactElement {
  const { company } = useIslandData();
  const me = useMe();
  const { name, email, organization } = senderOf(lead);
  const { data } = useQuery(templatesQuery);
  const inbox = useQuery({ ...queryOf("GET /api/admin/inbox"), gcTime: 0 }).data;
  const elsewhere = `in ${me.email ? "your own mailbox" : "the company's mailbox"}, ${me.email || company.email}, and not on this desk`;
  const [editsTemplates, setEditsTemplates] = useState(false);
  const [draft, keep] = useDraft(`${lead.id}/reply`);
  const thread = threadSubject(lead);
  const {
    text,
    attempt,
    subject = thread ??
      `Your ${lead.kind === "quote" ? "quote request" : "message"} to ${company.name} (${lead.reference})`,
    cc = lastCopies(lead),
    files = [],
  } = draft;

  function write(change: Partial<Words>): void {
    keep({ text, subject, cc, files, ...change });
  }

  function startFrom(index: number): void {
    const template = data?.templates[index];
    if (!template) return;
    const values = {
      name: givenNameOf(lead) || "there",
      organization,
      reference: lead.reference,
      "my name": me.email ? me.name : "",
      company: company.name,
      phone: company.phone,
    };
    write({
      subject: thread ? subject : fillTemplate(template.subject, values),
      text: fillTemplate(me.signature ? template.text.replace(templatesSignOff, "") : template.text, values),
    });
  }

  async function send(): Promise<void> {
    const words = { subject, text, cc, version: lead.version };
    const response = await request(urlOf("POST /api/admin/leads/:id/replies", { params: { id: lead.id } }), {
      method: "POST",
      headers: { "idempotency-key": attempt },
      body: files.length > 0 ? withFiles(words, files) : words,
    }).catch((error) => {
      reloadLead(lead.id);
      throw error;
    });
    const changed: LeadDetail = await response.json();
    keep({ text: "" });
    forgetFiles(files);
    showChanged(changed);
    showToast({ title: "Reply Queued", description: "The timeline shows when it has left." });
  }

  if (editsTemplates) return <TemplatesDialog onClose={() => setEditsTemplates(false)} />;
  return (
    <FormDialog title={`Reply to ${name}`} button="Send Reply" submit={send} onClose={onClose}>
      <p className="text-muted wrap-anywhere">
        It goes to {email}. {inbox && `Their answer arrives ${inbox.isRead ? "on this desk" : elsewhere}.`}
      </p>
      <Field
        label="Start from a template"
        options={[
          ["", text ? "Replace what is written..." : "Choose one..."],
          ...(data?.templates ?? []).map(({ name }, index): [string, string] => [String(index), name]),
        ]}
        defaultValue=""
        onChange={({ target }) => target.value && startFrom(Number(target.value))}
      />
      <Field
        label="Copy to (optional)"
        name="cc"
        {...emailInput}
        value={cc}
        onChange={({ target }) => write({ cc: target.value })}
      />
      <Field
        label="Subject"
        name="subject"
        required
        value={subject}
        onChange={({ target }) => write({ subject: target.value })}
      />
      <Field
        label="Message"
        name="text"
        rows={7}
        required
        value={text}
        onChange={({ target }) => write({ text: target.value })}
        hint={me.signature && `Your signature follows: ${me.signature.replace(/\n+/g, " · ")}`}
      />
      <ReplyFiles
        leadId={lead.id}
        files={files}
        onChange={(chosen) => {
          // The same files, attached again after a reload, are a second try and not a second reply.
          if (JSON.stringify(chosen) !== JSON.stringify(files)) write({ files: chosen });
        }}
      />
      <p className="-my-3 flex flex-wrap gap-x-6 *:py-3">
        <button type="button" onClick={() => setEditsTemplates(true)} className="inline-link">
          Edit the templates
        </button>
        <a href={replyHref(email, subject)} className="inline-link">
          Use my mail program
        </a>
      </p>
    </FormDialog>
  );
}
