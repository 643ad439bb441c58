import { type ReactElement, useState } from "react";
import { flushSync } from "react-dom";
import { quoteSchema } from "~/domain/leads/schemas";
import { useIslandData } from "../client/island-data";
import { Toaster } from "../client/toast";
import { keepInTab } from "../scripts/tab-storage";
import { FormFields } from "./form-fields";
import { LeadForm } from "./lead-form";
import { noticesOf, type Received } from "./notices";
import { quoteGroups } from "./quote-fields";
import { ThankYou } from "./thank-you";
import { type LeadFormOptions, useLeadForm } from "./use-lead-form";

/** For `scripts/quote-thanks.ts`. */
export interface QuoteReceipt {
  reference: string;
  notices: string;
  urgent?: boolean;
}

export function QuoteForm(): ReactElement {
  const { forms, thanksPath } = useIslandData();
  const [shown, setShown] = useState<Received>();
  const [requestsSent, setRequestsSent] = useState(0);

  function received(sent: Received): void {
    if (!thanksPath) {
      setShown(sent);
      return;
    }
    const receipt: QuoteReceipt = {
      reference: sent.reference,
      urgent: sent.urgent,
      notices: noticesOf(forms, sent).join(" "),
    };
    keepInTab("quote-receipt", receipt);
    // Back can bring this page out of the browser's cache. It must then hold a new form, not a busy one.
    addEventListener("pagehide", () => flushSync(() => setRequestsSent(requestsSent + 1)), { once: true });
    location.assign(thanksPath);
  }

  return (
    <>
      {shown ? (
        <ThankYou receipt={shown} onAnother={() => setShown(undefined)} />
      ) : (
        <RequestForm key={requestsSent} id={`quote-form-${requestsSent + 1}`} onReceived={received} />
      )}
      <Toaster />
    </>
  );
}

function RequestForm({ id, onReceived }: Pick<LeadFormOptions, "id" | "onReceived">): ReactElement {
  const { intro, button } = useIslandData().forms.quote;
  const state = useLeadForm({
    id,
    path: "/api/pentest-quote",
    schema: quoteSchema,
    fields: quoteGroups.flatMap(({ fields }) => fields),
    failureToast: () => ({
      title: "Submission Failed",
      description: "Please try again or contact us directly by email.",
    }),
    onReceived,
  });
  return (
    <LeadForm state={state} label="Quote request" button={{ idle: button, sending: "Submitting Request..." }}>
      <p className="mb-4 text-small text-muted">{intro}</p>
      {quoteGroups.map(({ title, fields }, index) => (
        <fieldset key={title} className="mb-7 min-w-0 border-b border-line pb-8">
          <legend className="mb-5">
            <h2 className="flex items-baseline gap-3 text-title">
              <span className="eyebrow" aria-hidden="true">{`0${index + 1}`}</span>
              {title}
            </h2>
          </legend>
          <FormFields fields={fields} />
        </fieldset>
      ))}
    </LeadForm>
  );
}
