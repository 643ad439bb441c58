// From what was posted to what is stored, by the questions that its sender saw.
import { type Checked, checkAnswers } from "~/domain/forms/check-answers";
import { whenUrgent } from "~/domain/forms/form";
import { fieldsOf, isReleased } from "~/domain/forms/released";
import { scored } from "~/domain/forms/score";
import type { Extras, Submission } from "~/domain/leads/lead";
import type { Form } from "~/site/forms";

interface Posted extends Extras {
  answers: Record<string, unknown>;
  hasFiles: boolean;
}

export function readSubmission(
  form: Form,
  { answers, hasFiles, ...extras }: Posted,
): Pick<Checked, "errors"> & { submission: Submission } {
  const { slug, title, revision, bands = [], sales } = form;
  // A program may give a released field that the page asks only after a tick.
  const released = fieldsOf(slug).flatMap(([id, { explains }]) => (explains && answers[id] ? id : []));
  const questions = form.questions.map((question) =>
    released.includes(question.id) ? { ...question, showIf: undefined } : question,
  );
  const urgent = form.offers?.urgent ? extras.urgent : undefined;
  // The files follow the answers, so their names are filled in once they are here.
  const files = questions.flatMap(({ id, type }) => (type === "files" ? [[id, hasFiles ? ["files"] : []]] : []));
  const checked = checkAnswers(urgent ? whenUrgent(questions) : questions, {
    ...answers,
    ...Object.fromEntries(files),
  });
  const submission: Submission = {
    kind: isReleased(slug) ? slug : "form",
    form: slug,
    formTitle: title,
    revision,
    ...(!sales && { sales }),
    ...scored(questions, bands, checked.answers),
    ...extras,
    urgent,
  };
  return { submission, errors: checked.errors };
}

export function withFileNames(submission: Submission, files: { name: string }[]): Submission {
  const names = files.map(({ name }) => name);
  const answers = submission.answers.map((answer) =>
    answer.type === "files" ? { ...answer, value: names, text: names.join(", ") } : answer,
  );
  return { ...submission, answers };
}
