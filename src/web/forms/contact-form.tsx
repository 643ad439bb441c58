import { type ReactElement, useEffect, useState } from "react";
import { serviceChoices } from "~/domain/leads/options";
import { contactSchema, urgentSchema } from "~/domain/leads/schemas";
import { useIslandData } from "../client/island-data";
import { showToast, Toaster } from "../client/toast";
import { contactFields, urgentFields } from "./contact-fields";
import { FormFields } from "./form-fields";
import { LeadForm } from "./lead-form";
import type { Received } from "./notices";
import { requestedServices } from "./requested-services";
import { ThankYou } from "./thank-you";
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
  const { forms, services } = useIslandData();
  const { title, button } = forms.contact;
  const isOffered = ({ value }: { value: string }): boolean =>
    value === "Others" || services.some(({ contactChoice }) => contactChoice === value);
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
        <FormFields
          fields={state.fields.map((field) =>
            field.name === "servicesInterested" && "options" in field
              ? { ...field, options: field.options.filter(isOffered) }
              : field,
          )}
        />
      </LeadForm>
    </>
  );
}
