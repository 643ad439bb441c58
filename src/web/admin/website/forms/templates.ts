import type { Choice, Question } from "~/domain/forms/form";
import type { FormDocument } from "~/site/schemas/form";

const choices = (...labels: string[]): Choice[] => labels.map((label) => ({ id: label, label }));
const name: Question = { id: "name", type: "text", label: "Your name", role: "name", required: true };
const email: Question = { id: "email", type: "email", label: "Email", role: "email", required: true };
const phone: Question = { id: "phone", type: "phone", label: "Phone", role: "phone" };
const organization: Question = { id: "organization", type: "text", label: "Organization", role: "organization" };
const note = (label: string): Question => ({ id: "message", type: "paragraph", label, role: "message" });

type Template = Partial<FormDocument> & Pick<FormDocument, "questions">;

function thanking(title: string, text: string): Pick<Template, "thanks" | "acknowledgement"> {
  return { thanks: { title, text }, acknowledgement: { heading: title, paragraphs: [text] } };
}

export const templates = {
  "A blank form": { questions: [name, email] },
  "An event": {
    questions: [
      name,
      email,
      organization,
      {
        id: "attending",
        type: "choice",
        label: "How will you attend?",
        required: true,
        choices: choices("In person", "Online"),
      },
      {
        id: "needs",
        type: "text",
        label: "Any dietary or access needs?",
        showIf: { question: "attending", is: "In person" },
      },
    ],
    button: "Save My Place",
    ...thanking("You are signed up", "We will send you the details before the day."),
  },
  "A job application": {
    questions: [
      name,
      email,
      phone,
      { id: "position", type: "text", label: "Position you are applying for", required: true },
      { id: "start", type: "date", label: "Earliest start date" },
      { id: "resume", type: "files", label: "Your resume", required: true },
      note("What would you like us to know?"),
    ],
    button: "Send Application",
    sales: false,
    ...thanking("We have your application", "Thank you for applying. We will be in touch if there is a fit."),
  },
  "A download": {
    questions: [email, organization],
    button: "Get the Download",
    download: { label: "Download", href: "" },
    ...thanking("Thank you for your interest", "If the download raises a question, call us at {company.phone}."),
  },
  "A site survey": {
    questions: [
      { id: "address", type: "text", label: "Address of the site", required: true, part: "The site" },
      { id: "people", type: "number", label: "How many people work there?" },
      {
        id: "scope",
        type: "choices",
        label: "What should we look at?",
        choices: choices("Cabling", "Wi-Fi", "Network equipment", "Physical security"),
      },
      { id: "plans", type: "files", label: "Floor plans or photos" },
      { ...name, part: "About you" },
      organization,
      email,
      phone,
      note("Anything we should know before we visit?"),
    ],
    steps: true,
    button: "Request a Survey",
    ...thanking("We have your request", "We will be in touch to arrange the visit."),
  },
} satisfies Record<string, Template>;
