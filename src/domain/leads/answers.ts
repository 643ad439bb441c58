import type { Answer, Role } from "../forms/form";
import { fieldsOf } from "../forms/released";
import type { Submission } from "./lead";

export interface Cell {
  label: string;
  /** Empty when an optional question was left blank. */
  value: string;
}

/** An answer for staff to read. */
export interface AnswerRow extends Cell, Pick<Answer, "id" | "type" | "weak"> {
  role?: Role;
  /** Its heading in a sheet. A shipped question keeps its released one when it is reworded. */
  column: string;
}

/** What was typed explains the "other" option if that is ticked, and otherwise stands by itself. */
function explained(ticked: string, other: string, typed = ""): string {
  const labels = ticked ? ticked.split(", ") : [];
  if (!typed) return ticked;
  if (!labels.includes(other)) return [...labels, typed].join(", ");
  return labels.map((label) => (label === other ? `${other} (${typed})` : label)).join(", ");
}

/** Every answer of a lead in words: a shipped form's released ones first, in their order, and then the others. */
export function answersOf({ form, answers }: Pick<Submission, "form" | "answers">): AnswerRow[] {
  const fields = fieldsOf(form);
  const answerTo = (id?: string): Answer | undefined => answers.find((answer) => answer.id === id);
  const released = fields.flatMap(([id, { type, role, label, heading = label, none = "", explains }]) => {
    const { label: asked = label, text = "", weak } = answerTo(id) ?? {};
    const [typedIn, other] = fields.find(([, field]) => field.explains?.[0] === id) ?? [];
    const value = explained(text, other?.explains?.[1] ?? "", answerTo(typedIn)?.text) || none;
    return explains ? [] : { id, type, role, weak, column: heading, label: asked === label ? heading : asked, value };
  });
  const others = answers.filter(({ id }) => !fields.some(([known]) => known === id));
  return [...released, ...others.map(({ text, ...answer }) => ({ ...answer, column: answer.label, value: text }))];
}

/** Of several questions with one role, the desk takes the first that was answered. */
export function inRole(rows: AnswerRow[], role: Role): AnswerRow | undefined {
  const candidates = rows.filter((row) => row.role === role);
  return candidates.find(({ value }) => value) ?? candidates[0];
}

/** Each answer that lost points, with its advice. */
export function weakAnswersOf({ answers }: Pick<Submission, "answers">): Cell[] {
  return answers.flatMap(({ label, text, weak }) =>
    weak
      ? {
          label,
          value: `${text || "Not given"} (${weak.points} of ${weak.outOf})${weak.advice ? `\n${weak.advice}` : ""}`,
        }
      : [],
  );
}

/** "7 of 12: Under way". */
export function scoreText({ score, outOf, band }: Pick<Submission, "score" | "outOf" | "band">): string {
  return `${score} of ${outOf}${band ? `: ${band.title}` : ""}`;
}
