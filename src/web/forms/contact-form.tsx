import { Check } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { serviceChoices } from "~/domain/leads/options";
import { contactSchema, urgentSchema } from "~/domain/leads/schemas";
import { useIslandData } from "../client/island-data";
import { showToast, Toaster } from "../client/toast";
import { contactFields, urgentFields } from "./contact-fields";
import { FormFields } from "./form-fields";
import { LeadForm } from "./lead-form";
import { noticesOf, type Received, UrgentNotice } from "./notices";
import { requestedServices } from "./requested-services";
import { type LeadFormOptions, useLeadForm } from "./use-lead-form";

export function ContactForm(): ReactElement {
  const { toast } = useIslandData().forms.contact;
  const [receipt, setReceipt] = useState<Received>();
  const [isFirst, setIsFirst] = useState(true);

  function received(newReceipt: Received): void {
    setReceipt(newReceipt);
    setIsFirst(false);
    showToast({ title: toast.title, description: toast.text });
  }

  return (
    <>
      {receipt ? (
        <ThankYou receipt={receipt} onAnother={() => setReceipt(undefined)} />
      ) : (
        <MessageForm isFirst={isFirst} onReceived={received} />
      )}
      <Toaster />
    </>
  );
}

function MessageForm({
  isFirst,
  onReceived,
}: { isFirst: boolean } & Pick<LeadFormOptions, "onReceived">): ReactElement {
  const { title, button } = useIslandData().forms.contact;
  const state = useLeadForm({
    id: "contact-form",
    path: "/api/contact",
    schema: contactSchema,
    fields: contactFields,
    whenUrgent: { schema: urgentSchema, fields: urgentFields },
    failureToast: ({ message }) => ({ title: "Failed to send message", description: message }),
    onReceived,
  });
  const { getValues, setValue, setFocus } = state.form;

  useEffect(() => {
    if (!isFirst) return setFocus("name");
    const ticked = getValues("servicesInterested");
    // After a reload, the visitor's own choice stands.
    if (history.state?.servicesTicked && ticked.length > 0) return;
    history.replaceState({ servicesTicked: true }, "");
    const { choices, otherService } = requestedServices(location.search);
    // In the boxes' order, as a reload would give them: other answers would make another lead.
    setValue(
      "servicesInterested",
      serviceChoices.filter((choice) => ticked.includes(choice) || choices.includes(choice)),
    );
    if (otherService) setValue("otherService", otherService);
  }, [isFirst, getValues, setValue, setFocus]);

  return (
    <>
      <h2 className="mb-1 text-figure">{title}</h2>
      <LeadForm state={state} label="Contact" button={{ idle: button, sending: "Sending..." }}>
        <FormFields fields={state.fields} />
      </LeadForm>
    </>
  );
}

function ThankYou({ receipt, onAnother }: { receipt: Received; onAnother(): void }): ReactElement {
  const { forms, company } = useIslandData();
  const { thanks } = forms.contact;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: "center", behavior: "instant" });
  }, []);
  return (
    <div className="grid justify-items-center py-6 text-center lg:py-12">
      <span className="grid size-16 place-items-center rounded-full bg-signal ring-8 ring-signal/20">
        <Check size={32} strokeWidth={2.5} />
      </span>
      <h2 ref={heading} tabIndex={-1} aria-describedby="receipt" className="mt-7 text-heading outline-none">
        {thanks.title}
      </h2>
      <div id="receipt">
        <p className="mt-3 text-muted">{thanks.text}</p>
        <div className="mx-auto max-w-md font-semibold wrap-anywhere *:mt-3">
          {receipt.urgent && (
            <p>
              <UrgentNotice forms={forms} company={company} />
            </p>
          )}
          {noticesOf(forms, receipt).map((notice) => (
            <p key={notice}>{notice}</p>
          ))}
        </div>
        <p className="ground-paper mx-auto mt-7 w-fit rounded-card border border-line px-8 py-4">
          <span className="eyebrow block">Your reference</span>{" "}
          <strong translate="no" className="font-mono text-figure tracking-wide">
            {receipt.reference}
          </strong>
        </p>
      </div>
      <button type="button" onClick={onAnother} className="button button-quiet mt-8">
        Send Another Message
      </button>
    </div>
  );
}
