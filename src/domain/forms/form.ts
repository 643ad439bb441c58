// A form's questions, as the browser and the server both read them.

export const questionTypes = [
  "text",
  "paragraph",
  "email",
  "phone",
  "number",
  "date",
  "choice",
  "choices",
  "tick",
  "files",
] as const;
export type QuestionType = (typeof questionTypes)[number];

/** All that the desk, erasure and Reply need to know of a form. */
export const roles = ["name", "email", "phone", "organization", "message"] as const;
export type Role = (typeof roles)[number];

export interface Choice {
  id: string;
  label: string;
  points?: number;
  /** Told to a visitor who chose it, with their score. */
  advice?: string;
  /** It rules out the others, as "None" does. */
  alone?: boolean;
}

export interface Question {
  id: string;
  type: QuestionType;
  label: string;
  help?: string;
  required?: boolean;
  hidden?: boolean;
  role?: Role;
  choices?: Choice[];
  /** An earlier question, and the id of its choice. For a tick, `is` is true or false. */
  showIf?: { question: string; is: string | boolean };
  /** The heading of a new part of the form, which starts here. */
  part?: string;
  source?: { label: string; href: string };
  /** What the shipped forms ask beyond their types, in their own words. */
  rules?: { missing?: string; called?: string; least?: number; most?: number; autoComplete?: string; wide?: boolean };
}

export interface Band {
  from: number;
  title: string;
  text: string;
}

/** Choices are ids, and files are names. A blank number is null. */
export type Value = string | number | boolean | string[] | null;

/** An answer with its question as it was asked, so that no later change to the form touches it. */
export interface Answer extends Pick<Question, "id" | "type" | "label" | "role"> {
  value: Value;
  /** As the visitor read it. */
  text: string;
  /** On a scored question that did not get full marks. */
  weak?: { points: number; outOf: number; advice?: string };
}

export function isAsked({ hidden, showIf }: Question, earlier: Answer[]): boolean {
  if (hidden || !showIf) return !hidden;
  const answer = earlier.find(({ id }) => id === showIf.question);
  return Boolean(answer && [answer.value].flat().map(String).includes(String(showIf.is)));
}

/** With no role given, the first email or phone question is the sender's own. */
export function roleOf(question: Question, all: Question[]): Role | undefined {
  const { role, type } = question;
  if (role || (type !== "email" && type !== "phone")) return role;
  const isTaken = all.some((other) => other.role === type && !other.hidden);
  return !isTaken && all.find((other) => other.type === type && !other.role && !other.hidden) === question
    ? type
    : undefined;
}

export const reaches = (role?: Role): boolean => role === "email" || role === "phone";

/** Someone under attack need only say what happened and how to reach them. Their mail may be down, or watched. */
export function whenUrgent(questions: Question[]): Question[] {
  if (!questions.some(({ role, required }) => role === "message" && required)) return questions;
  return questions.map((question) =>
    question.role === "message"
      ? { ...question, rules: { missing: "Please say what happened." } }
      : { ...question, required: false, rules: { ...question.rules, least: undefined } },
  );
}

export const captchaMessage = "Please complete the CAPTCHA verification.";

/** A field that people never see. A form that fills it in is kept, and marked as suspected spam. */
export const trapField = "followUpCode";
