// How questions are arranged, on screen and on paper.
import type { Question, Role } from "~/domain/forms/form";
import { fieldsOf } from "~/domain/forms/released";

interface Part {
  title?: string;
  questions: Question[];
}

export function partsOf(questions: Question[]): Part[] {
  const parts: Part[] = [];
  for (const question of questions) {
    if (question.part || parts.length === 0) parts.push({ title: question.part, questions: [] });
    parts.at(-1)?.questions.push(question);
  }
  return parts;
}

/** The prefix keeps an owner's question apart from the page's other controls and anchors. */
export function controlName(slug: string, id: string): string {
  return fieldsOf(slug).some(([released]) => released === id) ? id : `q-${id}`;
}

/** Without the invisible marks of the editor's preview. */
export const lengthOf = (label: string): number => label.replace(/\p{Cf}/gu, "").length;

export function isWide({ type, label, showIf, rules }: Question): boolean {
  return rules?.wide ?? (type === "paragraph" || Boolean(showIf) || lengthOf(label) > 32);
}

const autoCompletes: Partial<Record<Role, string>> = {
  name: "name",
  email: "email",
  phone: "tel",
  organization: "organization",
};

export const autoCompleteOf = ({ rules, role }: Question): string | undefined =>
  rules?.autoComplete ?? (role && autoCompletes[role]);
