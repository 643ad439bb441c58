import { type ReactElement, useState } from "react";
import { flushSync } from "react-dom";
import type { VisitorForm } from "~/site/forms";
import { useIslandData } from "../client/island-data";
import { showToast, Toaster } from "../client/toast";
import { keepInTab } from "../scripts/tab-storage";
import { DirectContact } from "./direct-contact";
import { LeadForm } from "./lead-form";
import { noticesOf, type Received } from "./notices";
import { ThankYou } from "./thank-you";
import type { LeadFormOptions } from "./use-lead-form";

/** For `scripts/quote-thanks.ts`. */
export interface QuoteReceipt {
  reference: string;
  notices: string;
  urgent?: boolean;
}

/** The island's form, and what follows it. The admin panel, which rehearses, has a toaster of its own. */
export function VisitorsForm({ rehearse }: Pick<LeadFormOptions, "rehearse">): ReactElement {
  const { forms, thanksPath, ...data } = useIslandData();
  const form = data.form as VisitorForm;
  const [receipt, setReceipt] = useState<Received>();
  const [sent, setSent] = useState(0);

  function received(newReceipt: Received): void {
    if (form.slug === "quote" && thanksPath && !rehearse && newReceipt.score === undefined && !newReceipt.download) {
      const { reference, urgent } = newReceipt;
      const notices = noticesOf(forms, newReceipt).join(" ");
      keepInTab("quote-receipt", { reference, urgent, notices } satisfies QuoteReceipt);
      // Back can bring this page out of the browser's cache. It must then hold a new form, not a busy one.
      addEventListener("pagehide", () => flushSync(() => setSent(sent + 1)), { once: true });
      location.assign(thanksPath);
      return;
    }
    setReceipt(newReceipt);
    setSent(sent + 1);
    if (form.toast && !rehearse) showToast({ title: form.toast.title, description: form.toast.text });
  }

  if (form.closed) {
    return (
      <>
        <h2 className="text-figure">This form has closed</h2>
        <p className="mt-3 text-muted">
          If you would still like to reach us, please <DirectContact />.
        </p>
      </>
    );
  }
  return (
    <>
      {receipt ? (
        <ThankYou form={form} receipt={receipt} onAnother={() => setReceipt(undefined)} />
      ) : (
        <LeadForm key={sent} form={form} isFirst={sent === 0} rehearse={rehearse} onReceived={received} />
      )}
      {!rehearse && <Toaster />}
    </>
  );
}
