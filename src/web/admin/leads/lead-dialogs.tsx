import { type ReactElement, useState } from "react";
import type { LeadDetail } from "~/api/lead-shapes";
import { givenNameOf, type Sender, senderOf } from "~/domain/leads/lead";
import { serviceChoices } from "~/domain/leads/options";
import { newAttempt } from "../data/attempt-key";
import { call } from "../data/call";
import { refreshDesk } from "../data/query-client";
import { goTo } from "../desk-location";
import { emailInput, Field, FormDialog } from "../ui/form";
import { reloadLead, showChanged } from "./use-lead-change";

const origins = ["Phone call", "Email", "Referral", "Event", "Existing client"];

function SenderFields({ sender }: { sender?: Sender }): ReactElement {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Field label="Name" name="name" required={sender?.name !== ""} autoComplete="off" defaultValue={sender?.name} />
      <Field label="Organization" name="organization" autoComplete="off" defaultValue={sender?.organization} />
      <Field label="Email" name="email" autoComplete="off" {...emailInput} defaultValue={sender?.email} />
      <Field label="Phone" name="phone" type="tel" autoComplete="off" defaultValue={sender?.phone} />
    </div>
  );
}

function senderFrom(field: (name: string) => string): Sender {
  return { name: field("name"), email: field("email"), phone: field("phone"), organization: field("organization") };
}

export function AddLeadDialog({ onClose }: { onClose(): void }): ReactElement {
  const [attempt] = useState(newAttempt);
  async function add(field: (name: string) => string): Promise<void> {
    const body = {
      ...senderFrom(field),
      services: field("services"),
      origin: field("origin"),
      message: field("message"),
    };
    const { id } = await call("POST /api/admin/leads", { headers: { "idempotency-key": attempt }, body });
    void refreshDesk();
    goTo({ tab: "all", lead: id });
  }
  return (
    <FormDialog title="Add a lead" button="Add Lead" submit={add} onClose={onClose}>
      <p className="text-muted">A name and one way to reach them are enough. Nobody is mailed.</p>
      <SenderFields />
      <div className="grid gap-4 sm:grid-cols-2">
        <Field
          label="Service"
          name="services"
          options={[["", "Not known yet"], ...serviceChoices.map((name): [string, string] => [name, name])]}
        />
        <Field label="How it reached us" name="origin" options={origins.map((name) => [name, name])} />
      </div>
      <Field label="What they need" name="message" rows={3} />
    </FormDialog>
  );
}

export function CorrectDialog({ lead, onClose }: { lead: LeadDetail; onClose(): void }): ReactElement {
  const [shown] = useState({ ...senderOf(lead), name: givenNameOf(lead) });
  function correct(field: (name: string) => string): Promise<void> {
    // Only what was retyped is changed, so a second try keeps a colleague's correction of another detail.
    const retyped = Object.entries(senderFrom(field)).filter(([name, text]) => text !== shown[name as keyof Sender]);
    const details = { ...senderOf(lead), ...Object.fromEntries(retyped) };
    return call("PATCH /api/admin/leads/:id", {
      params: { id: lead.id },
      body: { details, version: lead.version },
    }).then(showChanged, (error) => {
      reloadLead(lead.id);
      throw error;
    });
  }
  return (
    <FormDialog title="Correct the details" button="Save Details" submit={correct} onClose={onClose}>
      <p className="text-muted">The timeline keeps what they were.</p>
      <SenderFields sender={shown} />
    </FormDialog>
  );
}
