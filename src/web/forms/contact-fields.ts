import { serviceChoices } from "~/domain/leads/options";
import type { ContactFields } from "~/domain/leads/schemas";
import { type Field, optionsFrom } from "./fields";

export const contactFields: Field<keyof ContactFields>[] = [
  { name: "name", label: "Name", kind: "text", autoComplete: "name" },
  { name: "email", label: "Email", kind: "email", autoComplete: "email" },
  { name: "phone", label: "Phone", kind: "phone", autoComplete: "tel", need: "optional" },
  { name: "organization", label: "Organization", kind: "text", autoComplete: "organization", need: "optional" },
  { name: "servicesInterested", label: "Services of interest", kind: "many", options: optionsFrom(serviceChoices) },
  {
    name: "otherService",
    label: "Other service",
    kind: "text",
    need: "optional",
    follows: { name: "servicesInterested", option: "Others" },
  },
  {
    name: "message",
    label: "Message",
    kind: "paragraph",
    hint: "We need at least a sentence: what you run, and what should change. Please leave out passwords.",
  },
];

const whenUrgent: Partial<Record<keyof ContactFields, Pick<Field<keyof ContactFields>, "need" | "hint" | "settles">>> =
  {
    name: { need: "optional" },
    email: { need: "or phone" },
    phone: { settles: "email" },
    servicesInterested: { need: "optional" },
    message: { hint: "Say what happened, and when. A few words are enough. Please leave out passwords." },
  };

export const urgentFields = contactFields.map((field) => ({ ...field, ...whenUrgent[field.name] }));
