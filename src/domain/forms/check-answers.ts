// The one check of a form's answers, run in the browser and again on the server.
import { bareAddress, cleanText, isEmailAddress } from "../leads/plain-text";
import { limits } from "../limits";
import { type Answer, type Choice, isAsked, type Question, type QuestionType, reaches, roleOf } from "./form";

type Reading = Pick<Answer, "value" | "text">;

class Refusal extends Error {}

function refuse(message: string): never {
  throw new Refusal(message);
}

function missing({ rules, label, type }: Question): string {
  const isSentence = /[?.:]$/.test(label);
  const byType: Partial<Record<QuestionType, string>> = {
    choice: isSentence ? "Please choose one." : undefined,
    choices: "Please choose at least one.",
    tick: "Please tick this to go on.",
    files: "Please add a file.",
  };
  return rules?.missing ?? byType[type] ?? (isSentence ? "Please answer this." : `${label} is required.`);
}

const count = (number: number): string => number.toLocaleString("en-US");

function textOf(question: Question, typed: unknown, most: number, tidy = cleanText): Reading {
  const { label, required, rules } = question;
  if (typeof typed !== "string") refuse(required ? missing(question) : `${label} must be text.`);
  const text = tidy(typed);
  // Characters are counted as people do, so that an emoji is one and not two.
  if (text.length > most && [...text].length > most) refuse(`${label} must be at most ${count(most)} characters.`);
  // Zero-width characters come along with pasted text, and would let a blank field pass.
  const length = [...text.replace(/\p{Cf}/gu, "").trim()].length;
  if (required && length < (rules?.least ?? 1)) refuse(missing(question));
  return { value: text, text };
}

/** A choice matches by its id, whatever its case and surrounding spaces. */
function choiceOf(question: Question, typed: unknown): Choice {
  const { choices = [], label, rules } = question;
  if (typeof typed !== "string" || !typed.trim()) refuse(missing(question));
  return (
    choices.find(({ id }) => id === typed) ??
    choices.find(({ id }) => id.toLowerCase() === typed.trim().toLowerCase()) ??
    refuse(`${rules?.called ?? label} must be one of: ${choices.map(({ id }) => id).join(", ")}.`)
  );
}

function numberOf({ label, rules }: Question, typed: unknown): Reading {
  const written = typeof typed === "string" ? typed.normalize("NFKC").trim() : "";
  const isNumber = /^-?(\d+|[1-9]\d{0,2}([, ]\d{3})+|(?=\.))(\.\d+)?$/.test(written);
  const value = typeof typed === "number" ? typed : isNumber ? Number(written.replace(/[, ]/g, "")) : Number.NaN;
  if (rules?.most !== undefined && !(Number.isInteger(value) && value >= 0 && value <= rules.most))
    refuse(`${label} must be a whole number from 0 to ${count(rules.most)}.`);
  if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) refuse("Please enter a number, such as 12 or 1,250.5.");
  return { value, text: String(value) };
}

const readers: Record<QuestionType, (question: Question, typed: unknown) => Reading> = {
  text: (question, typed) => textOf(question, typed, limits.nameLength),
  paragraph: (question, typed) => textOf(question, typed, limits.textLength),
  phone: (question, typed) => textOf(question, typed, limits.phoneLength),
  email(question, typed) {
    const reading = textOf(question, typed, limits.emailLength, bareAddress);
    if (reading.text && !isEmailAddress(reading.text))
      refuse(question.rules?.missing ?? "Please enter a valid email address.");
    return reading;
  },
  number: numberOf,
  date(_question, typed) {
    const day = String(typed).trim();
    const time = /^\d{4}-\d\d-\d\d$/.test(day) ? Date.parse(day) : Number.NaN;
    if (Number.isNaN(time) || !new Date(time).toISOString().startsWith(day))
      refuse("Please enter a day, such as 2027-01-31.");
    return { value: day, text: day };
  },
  choice(question, typed) {
    const { id, label } = choiceOf(question, typed);
    return { value: id, text: label };
  },
  choices(question, typed) {
    if (!Array.isArray(typed)) refuse(missing(question));
    if (typed.length > limits.choices) refuse("Please select each option only once.");
    const chosen = [...new Set(typed.map((one) => choiceOf(question, one)))];
    return { value: chosen.map(({ id }) => id), text: chosen.map(({ label }) => label).join(", ") };
  },
  tick: ({ label }, typed) =>
    typed === true ? { value: true, text: "Yes" } : refuse(`${label} must be true or false.`),
  files: (_question, typed) => ({ value: [typed].flat().map(String), text: [typed].flat().join(", ") }),
};

const blanks: Partial<Record<QuestionType, Reading>> = {
  number: { value: null, text: "" },
  choices: { value: [], text: "" },
  files: { value: [], text: "" },
  tick: { value: false, text: "No" },
};

function isBlank({ type }: Question, typed: unknown): boolean {
  if (Array.isArray(typed)) return typed.length === 0;
  return typed == null || (type === "tick" && typed === false) || (typeof typed === "string" && !typed.trim());
}

export interface Checked {
  /** One for each question that was asked. What was typed into a hidden one is left out. */
  answers: Answer[];
  /** A message for each question that needs one, by its id. */
  errors: Record<string, string>;
  /** The question whose message is only that no way to reach the sender was given. */
  unreachable?: string;
}

export function checkAnswers(questions: Question[], given: Record<string, unknown>): Checked {
  const { answers, errors }: Checked = { answers: [], errors: {} };
  for (const question of questions) {
    if (!isAsked(question, answers)) continue;
    const { id, type, label, required } = question;
    const typed = Object.hasOwn(given, id) ? given[id] : undefined;
    let reading = blanks[type] ?? { value: "", text: "" };
    try {
      if (!isBlank(question, typed)) reading = readers[type](question, typed);
      else if (required) refuse(missing(question));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      errors[id] = error.message;
    }
    answers.push({ id, type, label, role: roleOf(question, questions), ...reading });
  }
  const ways = answers.filter(({ role }) => reaches(role));
  const first = ways.find(({ role }) => role === "email") ?? ways[0];
  const isRequired = questions.some(({ id, required }) => required && ways.some((way) => way.id === id));
  const canReach = ways.some(({ role, text }) => (role === "email" ? text : text.replace(/\P{Nd}/gu, "").length >= 7));
  if (first && !isRequired && !canReach && !Object.hasOwn(errors, first.id)) {
    const names = new Set(ways.map(({ role }) => (role === "email" ? "an email address" : "a whole phone number")));
    errors[first.id] = `Please give ${[...names].sort().reverse().join(" or ")}.`;
    return { answers, errors, unreachable: first.id };
  }
  return { answers, errors };
}
