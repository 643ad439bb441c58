import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import * as z from "zod/mini";
import type { EditedDocument } from "~/api/content";
import { companySchema } from "~/site/company";
import { brand } from "~/site/schemas/brand";
import { Form } from "../../ui/form";
import { LoadState } from "../../ui/load-state";
import type { Draft } from "../draft";
import { DraftNotices, SavingNotices } from "../draft-notices";
import { Fields } from "../fields/fields";
import { documentQuery } from "../queries";
import { SchemaForm } from "../schema-form";
import { useDraft } from "../use-draft";
import { StepLayout, type StepProps } from "./step-layout";

interface DocumentStepProps extends StepProps {
  schema: z.ZodMiniObject;
  beforePublishing?(draft: Draft): void;
}

function OpenStep(props: DocumentStepProps & { opened: EditedDocument }): ReactElement {
  const { opened, schema, beforePublishing, done } = props;
  const draft = useDraft(opened);
  const { saved, data } = draft.state;
  // Nothing is marked while it is still being typed.
  const [tried, setTried] = useState(false);

  async function publish(): Promise<void> {
    setTried(true);
    beforePublishing?.(draft);
    await draft.save();
    if (Object.keys(draft.state.saved.mistakes).length > 0) throw new Error("Please correct what is marked above.");
    await draft.post("publish");
    await done();
  }

  const address = (
    <div key="address" className="grid grid-cols-[2fr_1fr_1.3fr] gap-3 *:first:col-span-full">
      <Fields group={companySchema.shape.address} path={["address"]} value={data.address} />
    </div>
  );
  return (
    <StepLayout draft={saved}>
      <SavingNotices draft={draft} />
      <DraftNotices draft={draft} />
      {opened.hasDraft && (
        <p className="mb-3 text-sm text-muted">
          This goes on from a draft by {opened.changedBy}, and publishes all of it.
        </p>
      )}
      <SchemaForm
        schema={schema}
        data={data}
        set={draft.set}
        mistakes={tried ? saved.mistakes : {}}
        own={{ address }}
      />
      <Form button="Save and Continue" submit={publish} />
    </StepLayout>
  );
}

function DocumentStep({ id, ...step }: DocumentStepProps & { id: string }): ReactElement {
  const { data, error } = useQuery(documentQuery(id));
  return data ? <OpenStep opened={data} {...step} /> : <LoadState what="this step" error={error} />;
}

const mainDetails = z.pick(companySchema, { name: true, phone: true, email: true, address: true, blurb: true });

/** A small firm has one mailbox, so it takes the place of each sample that is left. */
function shareMailbox({ state: { data }, set }: Draft): void {
  const isSample = (field: string): boolean => String(data[field]).endsWith("@example.com");
  if (isSample("email") || !companySchema.shape.email.safeParse(data.email).success) return;
  for (const field of ["privacyEmail", "legalEmail", "securityEmail"].filter(isSample)) set([field], data.email);
}

/** Ten bare digits are hard to read at the top of every page. Any other way of writing it is the owner's choice. */
function spacePhone({ state: { data }, set }: Draft): void {
  const [, area, exchange, line] = /^(\d{3})(\d{3})(\d{4})$/.exec(String(data.phone).trim()) ?? [];
  if (line) set(["phone"], `(${area}) ${exchange}-${line}`);
}

function tidyDetails(draft: Draft): void {
  shareMailbox(draft);
  spacePhone(draft);
}

export function DetailsStep(props: StepProps): ReactElement {
  return <DocumentStep id="company" schema={mainDetails} beforePublishing={tidyDetails} {...props} />;
}

export function LookStep(props: StepProps): ReactElement {
  return <DocumentStep id="brand" schema={brand} {...props} />;
}
