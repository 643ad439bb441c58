/** What a column of an imported file can be: its label, and the headings that other programs give it. */
export const importFields = {
  name: ["Name", "full name", "contact name", "contact", "display name", "lead name", "person name", "first and last name", "attendee name"],
  firstName: ["First name", "given name", "first", "name first", "fname", "forename"],
  lastName: ["Last name", "surname", "family name", "last", "name last", "lname"],
  email: [
    "Email",
    "email address",
    "contact email",
    "work email",
    "primary email",
    "business email", "secondary email", "personal email", "other email", "email work", "email home", "email other", "email addresses", "email enter email", "attendee email",
    "mail",
  ],
  phone: [
    "Phone",
    "phone number",
    "telephone",
    "tel",
    "contact phone",
    "business phone",
    "work phone",
    "primary phone",
    "mobile",
    "mobile phone",
    "mobile phone number",
    "cell",
    "cell phone",
    "home phone",
    "telephone number", "phone no", "contact number", "mobile number", "cell number", "cell phone number", "work phone number", "office phone", "direct phone", "main phone", "other phone", "company main phone", "phone work", "phone mobile", "phone home", "phone other",
  ],
  organization: [
    "Organization",
    "organisation",
    "organization name",
    "company",
    "company name",
    "associated company",
    "account name",
    "agency",
    "business", "business name", "organisation name", "organization 1 name", "company account", "company organization", "account", "employer",
  ],
  message: [
    "Message",
    "notes",
    "note",
    "comments",
    "comment",
    "description",
    "details",
    "special requirements",
    "comment or message", "how can we help", "how can we help you", "inquiry", "enquiry", "questions or comments",
  ],
  services: ["Services", "service", "services interested", "services of interest", "service of interest", "interested in", "interest"],
  date: [
    "Date",
    "created",
    "created at",
    "create date",
    "created date",
    "date created",
    "received",
    "submitted",
    "submitted at",
    "timestamp",
    "entry date", "created on", "created time", "date added", "date submitted", "date received", "submitted on", "submission date", "submission time", "submit date", "conversion date", "optin time", "person created", "lead created",
  ],
  status: ["Status", "lead status", "stage", "deal stage"],
  value: ["Value", "amount", "deal value", "deal amount", "estimated value", "est value", "opportunity amount"],
  origin: ["Source", "lead source", "original source", "original traffic source", "channel", "how did you hear about us"],
  /** From the desk's own export. It only tells that a lead is here already. */
  reference: ["Reference"],
} as const;

export type ImportField = keyof typeof importFields;
export const importFieldNames = Object.keys(importFields) as ImportField[];

export const dateOrders = ["month-first", "day-first"] as const;
export type DateOrder = (typeof dateOrders)[number];
