// Forms as documents: what must hold of their questions, their own pages, and what a visitor's browser is given.
import { type Question, reaches, roleOf } from "~/domain/forms/form";
import { fieldsOf, isReleased } from "~/domain/forms/released";
import { serviceChoices } from "~/domain/leads/options";
import { type FieldPath, type Mistake, Mistakes } from "./mistakes";
import type { Page } from "./pages";
import type { FormDocument } from "./schemas/form";
import type { Service } from "./schemas/page";

export const formPrefix = "form.";
export const formPath = (slug: string): string => `/forms/${slug}`;

export interface Form extends FormDocument {
  slug: string;
  /** The version at which these questions were published. */
  revision: number;
}

/** Why its condition can never be met. */
function conditionProblem({ showIf }: Question, earlier: Question[]): string | undefined {
  if (!showIf) return undefined;
  const other = earlier.find(({ id }) => id === showIf.question);
  if (!other) return "names no question above this one";
  if (other.hidden) return "names a question that is hidden";
  const possible =
    other.type === "tick" ? ["true", ...(other.required ? [] : ["false"])] : other.choices?.map(({ id }) => id);
  return possible?.includes(String(showIf.is)) ? undefined : `names an answer that "${other.label}" cannot have`;
}

function mistakesIn(question: Question, earlier: Question[]): [FieldPath, string | undefined | false][] {
  const { id, type, role, choices = [], required, hidden } = question;
  const hasChoices = type === "choice" || type === "choices";
  const ids = choices.map((choice) => choice.id.toLowerCase());
  const fitsRole = role === "email" ? type === "email" : ["text", "paragraph", role].includes(type);
  return [
    [[], earlier.some((other) => other.id === id) && "has the id of another question"],
    [
      ["choices"],
      hasChoices
        ? choices.length === 0 && "needs at least one choice"
        : choices.length > 0 && "belongs only to a question with choices",
    ],
    [["choices"], new Set(ids).size < ids.length && "has two choices with one id"],
    [["role"], role && !fitsRole && "does not fit this kind of answer"],
    [
      ["role"],
      role &&
        !hidden &&
        earlier.some((other) => other.role === role && !other.hidden && !other.showIf) &&
        "is that of an earlier question",
    ],
    [
      ["type"],
      type === "files" &&
        earlier.some((other) => other.type === type) &&
        "is a second question for files; one takes several",
    ],
    [["hidden"], hidden && required && "is for optional questions only"],
    [["showIf"], !hidden && conditionProblem(question, earlier)],
  ];
}

/** Throws what would keep a form from being answered, or its sender from being reached. */
export function checkForm(slug: string, { questions }: FormDocument): void {
  const mistakes = questions.flatMap((question, index) =>
    mistakesIn(question, questions.slice(0, index)).flatMap<Mistake>(([path, problem]) =>
      problem ? { path: ["questions", index, ...path], problem } : [],
    ),
  );
  const ofAll = (problem: string): number => mistakes.push({ path: ["questions"], problem });
  if (!questions.some((question) => reaches(roleOf(question, questions)) && !question.hidden && !question.showIf))
    ofAll("needs an email or a phone question that everyone is asked, so that the sender can be reached");
  for (const [id, { type, label, role }] of fieldsOf(slug))
    if (!questions.some((question) => question.id === id && question.type === type && question.role === role))
      ofAll(`must keep "${label}" as it came, since other programs read it; you can reword or hide it`);
  if (mistakes.length > 0) throw new Mistakes(mistakes);
}

/** The two shipped forms stand on pages of the owner's. Any other also has one of its own. */
export function pageOfForm(slug: string, { title, intro, page }: FormDocument): Page[] {
  if (isReleased(slug)) return [];
  const lead = page?.lead ?? "";
  return [
    {
      id: formPrefix + slug,
      path: formPath(slug),
      address: slug,
      placement: { type: "page", footer: "no", search: "yes" },
      meta: { title, description: lead || intro || title, keywords: [], scene: page?.scene ?? "mailbox" },
      hero: { eyebrow: "Form", title, lead },
      sections: [{ id: "form", type: "form", form: slug, title: "Rather talk to us?" }],
    },
  ];
}

/** No document reaches this version, so it names the short form in a page and in a lead. */
export const shortRevision = 2_000_000_000;

/** The contact form of the Coming Soon page: who is writing and why, with no services, offers or links. */
export function shortContactForm(forms: Form[]): Form {
  const { slug, title, heading, questions, button, thanks, acknowledgement, sales } = forms.find(
    (form) => form.slug === "contact",
  ) as Form;
  const asked = fieldsOf(slug).flatMap(([id, { role }]) => (role ? id : []));
  return {
    slug,
    title,
    heading,
    button,
    thanks,
    sales,
    revision: shortRevision,
    acknowledgement: acknowledgement && { ...acknowledgement, button: undefined },
    questions: questions
      .filter(({ id }) => asked.includes(id))
      .map(({ showIf: _showIf, part: _part, hidden: _hidden, ...question }) => question),
  };
}

/** Without the scoring, the mail and the download, which are for those who have sent it. */
export type VisitorForm = Omit<Form, "acknowledgement" | "bands" | "download" | "sales" | "page"> & {
  closed?: boolean;
};

export function forVisitors(form: Form, services?: Service[]): VisitorForm {
  const { acknowledgement: _mail, bands: _bands, download: _file, sales: _sales, page: _page, ...rest } = form;
  // A shipped service's box comes off the site with it.
  const isOffered = (id: string): boolean =>
    !services ||
    id === "Others" ||
    !serviceChoices.some((box) => box === id) ||
    services.some(({ contactChoice }) => contactChoice === id);
  const questions = form.questions
    // A hidden question hands the heading of its part to the next.
    .map((question, index, all) => {
      const start = all.findLastIndex(({ hidden }, place) => place < index && !hidden) + 1;
      return { ...question, part: all.slice(start, index + 1).findLast(({ part }) => part)?.part };
    })
    .filter(({ hidden }) => !hidden)
    .map(({ choices, ...question }) => ({
      ...question,
      choices: choices
        ?.filter(({ id }) => question.id !== "servicesInterested" || isOffered(id))
        .map(({ id, label, alone }) => ({ id, label, alone })),
    }));
  return { ...rest, questions };
}
