// The controls hold the answers, so that what was typed before React came, or put back after a reload, counts.
import { type Checked, checkAnswers } from "~/domain/forms/check-answers";
import { type Question, whenUrgent } from "~/domain/forms/form";
import type { VisitorForm } from "~/site/forms";
import { controlName } from "./layout";

export interface Reading extends Checked {
  /** As they are asked now: Urgent asks for less. */
  questions: Question[];
  isUrgent: boolean;
}

/** A slip that the API accepts, but that a visitor who is still here can put right. */
function slipIn({ type, required, choices }: Question, typed: unknown, control: unknown): string | undefined {
  if (type === "phone" && /^\P{Nd}+$/u.test(String(typed ?? "").trim()))
    return `Please enter a phone number with digits${required ? "" : ", or leave this blank"}.`;
  if (type === "date" && (control as HTMLInputElement | undefined)?.validity.badInput)
    return "Please enter a month, a day and a year.";
  // Both can be ticked before the scripts arrive.
  const ticked = [typed].flat();
  const alone = choices?.find(({ id, alone }) => alone && ticked.includes(id));
  if (alone && ticked.length > 1) return `Please select either ${alone.label} or the options that apply.`;
}

/** With no element, as the server draws it. */
export function readForm(form: VisitorForm, element?: HTMLFormElement, files: File[] = []): Reading {
  const data = element ? new FormData(element) : new FormData();
  const isUrgent = data.has("urgent");
  const questions = isUrgent ? whenUrgent(form.questions) : form.questions;
  const given: Record<string, unknown> = {};
  for (const { id, type } of questions) {
    const values = type === "files" ? files.map(({ name }) => name) : data.getAll(controlName(form.slug, id));
    given[id] = type === "tick" ? values.length > 0 : type === "choices" || type === "files" ? values : values[0];
  }
  const checked = checkAnswers(questions, given);
  const { answers, errors } = checked;
  for (const question of questions.filter(({ id }) => answers.some((answer) => answer.id === id))) {
    const slip = slipIn(question, given[question.id], element?.elements.namedItem(controlName(form.slug, question.id)));
    if (slip) errors[question.id] = slip;
  }
  return { ...checked, questions, isUrgent };
}
