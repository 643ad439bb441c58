// The API, the webhook and the CSV files know the two shipped forms' answers by these names and headings.
import type { Answer, QuestionType, Role, Value } from "./form";

type ReleasedKind = "contact" | "quote";
export const releasedPaths = { contact: "/api/contact", quote: "/api/pentest-quote" } as const;
export const isReleased = (slug: string): slug is ReleasedKind => Object.hasOwn(releasedPaths, slug);

interface ReleasedField {
  type: QuestionType;
  label: string;
  role?: Role;
  /** Its column, where that is not its label. */
  heading?: string;
  /** What stands for no answer. */
  none?: string;
  /** The list and the choice in it that this text explains. It has no column of its own. */
  explains?: [field: string, choice: string];
}

const releasedFields = {
  contact: {
    name: { type: "text", label: "Name", role: "name" },
    email: { type: "email", label: "Email", role: "email" },
    phone: { type: "phone", label: "Phone", role: "phone" },
    organization: { type: "text", label: "Organization", role: "organization" },
    servicesInterested: {
      type: "choices",
      label: "Services of interest",
      heading: "Services Interested",
      none: "None selected",
    },
    otherService: { type: "text", label: "Other service", explains: ["servicesInterested", "Others"] },
    message: { type: "paragraph", label: "Message", role: "message" },
  },
  quote: {
    companyName: { type: "text", label: "Company name", heading: "Company", role: "organization" },
    industry: { type: "choice", label: "Industry" },
    contactName: { type: "text", label: "Contact name", heading: "Contact Name", role: "name" },
    contactTitle: { type: "text", label: "Title" },
    contactEmail: { type: "email", label: "Email", role: "email" },
    contactPhone: { type: "phone", label: "Phone number", heading: "Phone", role: "phone" },
    networkSize: { type: "choice", label: "Network size", heading: "Network Size" },
    externalIPCount: { type: "number", label: "External IP count", heading: "External IPs" },
    internalIPCount: { type: "number", label: "Internal IP count", heading: "Internal IPs" },
    compliance: { type: "choices", label: "Compliance requirements", heading: "Compliance", none: "None specified" },
    complianceOther: { type: "text", label: "Other compliance", explains: ["compliance", "Other"] },
    specialRequirements: {
      type: "paragraph",
      label: "Special requirements",
      heading: "Special Requirements",
      role: "message",
    },
  },
} as const satisfies Record<ReleasedKind, Record<string, ReleasedField>>;

type Typed<Field> = Field extends { type: "choices" } ? string[] : Field extends { type: "number" } ? number : string;
export type Flat<Kind extends ReleasedKind> = {
  -readonly [Id in keyof (typeof releasedFields)[Kind]]: Typed<(typeof releasedFields)[Kind][Id]>;
};

export const fieldsOf = (slug: string): [string, ReleasedField][] =>
  isReleased(slug) ? Object.entries(releasedFields[slug]) : [];

const blankOf = (type: QuestionType): Value => (type === "choices" ? [] : type === "number" ? 0 : "");

/** The answers under their released names. One that was not asked is blank. */
export function flatFields<Kind extends ReleasedKind>(slug: Kind | string, answers: Answer[]): Flat<Kind> {
  const values = fieldsOf(slug).map(([id, { type }]) => [
    id,
    answers.find((answer) => answer.id === id)?.value ?? blankOf(type),
  ]);
  return Object.fromEntries(values);
}

/** For a lead that staff enter, which no form asked. */
export function contactAnswers(fields: Partial<Flat<"contact">>): Answer[] {
  return fieldsOf("contact").map(([id, { type, label, role }]) => {
    const value = fields[id as keyof typeof fields] ?? blankOf(type);
    return { id, type, label, role, value, text: [value].flat().join(", ") };
  });
}
