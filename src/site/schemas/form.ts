import * as z from "zod/mini";
import { type Question, questionTypes, roles } from "~/domain/forms/form";
import { limits } from "~/domain/limits";
import { action, source } from "../field-groups";
import {
  choice,
  date,
  expected,
  group,
  labelled,
  line,
  link,
  list,
  optional,
  paragraph,
  scene,
  shownAs,
} from "../fields";

const yesOrNo = optional(z.boolean(expected("true or false")));
const points = z.number(expected("a number")).check(z.gte(-1000, "is too low"), z.lte(1000, "is too high"));
const idOf = (pattern: RegExp, what: string): z.ZodMiniString<string> =>
  shownAs("fixed", z.string(expected("an id")).check(z.regex(pattern, expected(what))));

export const option = group({
  id: idOf(/^\S(.{0,198}\S)?$/, "one line of at most 200 characters"),
  label: labelled("Choice", line),
  points: optional(points),
  advice: labelled("Advice for those who choose it", optional(paragraph)),
  alone: labelled("It rules out the others", yesOrNo),
});

const number = optional(z.number());
const words = optional(z.string());

export const question = group({
  id: idOf(/^[a-z0-9][\w-]{0,59}$/i, "up to 60 letters, digits and dashes"),
  type: labelled("Kind of answer", choice(...questionTypes)),
  label: labelled("Question", line),
  help: labelled("Help text", optional(paragraph)),
  required: yesOrNo,
  hidden: labelled("Hidden from visitors", yesOrNo),
  role: labelled("The desk takes it for the sender's", optional(choice(...roles))),
  choices: optional(list(option, 0, limits.choices)),
  showIf: labelled(
    "Show only if",
    optional(
      group({
        question: z.string(expected("a question")),
        is: z.union([z.string(), z.boolean()], expected("a choice")),
      }),
    ),
  ),
  part: labelled("Start a new part here, with this heading", optional(line)),
  source: labelled("Link to a source", optional(source)),
  rules: shownAs(
    "fixed",
    optional(group({ missing: words, called: words, least: number, most: number, autoComplete: words, wide: yesOrNo })),
  ),
}) satisfies z.ZodMiniType<Question>;

const message = group({ title: line, text: paragraph });

export const form = group({
  title: labelled("Name of the form", line),
  heading: labelled("Heading above the questions", optional(line)),
  intro: labelled("Line above the questions", optional(paragraph)),
  questions: list(question, 1, limits.questions),
  steps: labelled("Show each part as a step of its own", yesOrNo),
  button: labelled("Button", line),
  thanks: labelled("After sending", message),
  toast: labelled("Brief notice after sending", optional(message)),
  download: labelled(
    "File handed over once it is sent",
    optional(group({ label: labelled("Button", line), href: labelled("File", link) })),
  ),
  acknowledgement: labelled(
    "Mail to the sender",
    group({ heading: line, paragraphs: list(paragraph), button: optional(action) }),
  ),
  bands: labelled(
    "Score bands",
    optional(
      list(group({ from: labelled("From this many points", z.number(expected("a number"))), ...message.shape }), 0),
    ),
  ),
  scoreNote: labelled("Note under the score", optional(paragraph)),
  offers: labelled(
    "Meeting times, files or an urgent box",
    optional(
      group({ times: labelled("Meeting times", yesOrNo), files: yesOrNo, urgent: labelled("An urgent box", yesOrNo) }),
    ),
  ),
  closesOn: labelled("Last day it takes answers", optional(date)),
  sales: labelled("Its answers are sales leads", z.boolean(expected("true or false"))),
  page: labelled(
    "Top of its own page",
    optional(group({ lead: labelled("Introduction", optional(paragraph)), scene: labelled("Picture", scene) })),
  ),
});

export type FormDocument = z.infer<typeof form>;
