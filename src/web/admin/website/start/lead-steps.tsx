import { useQuery } from "@tanstack/react-query";
import { ExternalLink } from "lucide-react";
import type { ReactElement } from "react";
import { senderOf } from "~/domain/leads/lead";
import { paths } from "~/site/paths";
import { call, queryOf } from "../../data/call";
import { diagnosticsQuery } from "../../data/queries";
import { linkTo } from "../../desk-location";
import { useMe } from "../../me";
import { readableTime } from "../../office-time";
import { emailInput, Field, Form } from "../../ui/form";
import { StepLayout, type StepProps } from "./step-layout";

const arrivalCheckMs = 2000;

function NoMailServer(): ReactElement | null {
  if (useQuery(diagnosticsQuery).data?.mail !== "local") return null;
  return (
    <p className="rounded-md bg-signal/12 px-4 py-3">
      <strong>No mail leaves this site yet.</strong> Leads still reach the desk. Ask whoever runs the server to set
      SMTP_URL.
    </p>
  );
}

export function MailStep({ done }: StepProps): ReactElement {
  const me = useMe();
  const told = useQuery(queryOf("GET /api/admin/recipients")).data?.told.leads ?? [];
  const isSample = (email: string): boolean => email === "hello@example.com";
  const others = told.filter((email) => !isSample(email) && email !== me.email);

  async function choose(field: (name: string) => string): Promise<void> {
    const tell = (email: string, told: boolean): ReturnType<typeof call<"PATCH /api/admin/recipients">> =>
      call("PATCH /api/admin/recipients", { body: { list: "leads", email, told } });
    const sample = (await tell(field("email"), true)).told.leads.find(isSample);
    if (sample && !isSample(field("email"))) await tell(sample, false);
    await done();
  }

  return (
    <StepLayout path={paths.contact}>
      <Form button="Save and Continue" submit={choose}>
        <Field
          label="Mail each lead to"
          name="email"
          required
          defaultValue={me.email}
          hint={`${others.length > 0 ? `They also go to ${others.join(", ")}. ` : ""}Change the list under Team.`}
          {...emailInput}
        />
        <NoMailServer />
      </Form>
    </StepLayout>
  );
}

export function TestStep({ done }: StepProps): ReactElement {
  const { data } = useQuery({
    ...queryOf("GET /api/admin/leads", { query: { limit: "1", q: "" } }),
    refetchInterval: arrivalCheckMs,
  });
  const lead = data?.[0];
  return (
    <StepLayout path={paths.contact}>
      <Form button="Go to the Launch List" submit={done}>
        <a
          href={paths.contact}
          target="_blank"
          rel="noopener"
          className="button button-small button-quiet justify-self-start"
        >
          Open the Contact Form <ExternalLink size={17} aria-label="in a new tab" />
        </a>
        <p role="status" className={`rounded-md px-4 py-3 wrap-anywhere ${lead ? "bg-success/10" : "bg-paper"}`}>
          {lead ? (
            <>
              The newest lead is{" "}
              <a {...linkTo({ tab: "all", lead: lead.id })} className="inline-link">
                {lead.reference}
              </a>
              , from {senderOf(lead).email}, {readableTime(lead.createdAt)}.
            </>
          ) : (
            "No lead has come yet. Yours will show here."
          )}
        </p>
        <NoMailServer />
      </Form>
    </StepLayout>
  );
}
