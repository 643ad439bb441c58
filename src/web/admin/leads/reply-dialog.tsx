import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { LeadDetail } from "~/api/lead-shapes";
import { givenNameOf, senderOf } from "~/domain/leads/lead";
import { useIslandData } from "../../client/island-data";
import { showToast } from "../../client/toast";
import { call } from "../data/call";
import { useMe } from "../me";
import { Field, FormDialog } from "../ui/form";
import { replyHref } from "./contact-links";
import { useDraft } from "./note-drafts";
import { fillTemplate, TemplatesDialog, templatesQuery } from "./reply-templates";
import { reloadLead, showChanged } from "./use-lead-change";

export function ReplyDialog({ lead, onClose }: { lead: LeadDetail; onClose(): void }): ReactElement {
  const { company } = useIslandData();
  const me = useMe();
  const { name, email, organization } = senderOf(lead);
  const { data } = useQuery(templatesQuery);
  const [editsTemplates, setEditsTemplates] = useState(false);
  const [draft, write] = useDraft(`${lead.id}/reply`);
  const {
    text,
    attempt,
    subject = `Your ${lead.kind === "quote" ? "quote request" : "message"} to ${company.name} (${lead.reference})`,
  } = draft;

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
    write({ subject: fillTemplate(template.subject, values), text: fillTemplate(template.text, values) });
  }

  async function send(): Promise<void> {
    const input = {
      params: { id: lead.id },
      headers: { "idempotency-key": attempt },
      body: { subject, text, version: lead.version },
    };
    const changed = await call("POST /api/admin/leads/:id/replies", input).catch((error) => {
      reloadLead(lead.id);
      throw error;
    });
    write({ text: "" });
    showChanged(changed);
    showToast({ title: "Reply Queued", description: "The timeline shows when it has left." });
  }

  if (editsTemplates) return <TemplatesDialog onClose={() => setEditsTemplates(false)} />;
  return (
    <FormDialog title={`Reply to ${name}`} button="Send Reply" submit={send} onClose={onClose}>
      <p className="text-muted wrap-anywhere">
        It goes to {email}. Their answer arrives in {me.email ? "your own mailbox" : "the company's mailbox"},{" "}
        {me.email || company.email}, and not on this desk.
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
        label="Subject"
        name="subject"
        required
        value={subject}
        onChange={({ target }) => write({ text, subject: target.value })}
      />
      <Field
        label="Message"
        name="text"
        rows={9}
        required
        value={text}
        onChange={({ target }) => write({ subject, text: target.value })}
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
