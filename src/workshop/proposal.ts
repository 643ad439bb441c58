import { Paragraph, type Table } from "docx";
import { readableDay } from "~/domain/calendar";
import { flatFields } from "~/domain/forms/released";
import { answersOf, type Cell } from "~/domain/leads/answers";
import { senderOf } from "~/domain/leads/lead";
import { dollars, worth } from "~/domain/wording";
import type { Palette } from "~/site/palette";
import type { Documents } from "~/site/schemas";
import type { ProposalInput } from "./inputs";
import { gap, grid, panel, point, ruled, ruledList, text } from "./word/layout";
import { wordFile } from "./word/word-file";

const scopeQuestions = ["networkSize", "externalIPCount", "internalIPCount", "compliance"];

function heading(title: string, pageBreakBefore = false): Paragraph {
  return new Paragraph({ style: "Heading1", text: title, pageBreakBefore });
}

/** A visitor's words can hold line ends, and two characters that XML forbids. */
function lines(words: string, color?: string): Paragraph[] {
  return words
    .replace(/[\uFFFE\uFFFF]/g, "")
    .split("\n")
    .map((line) => text("Body", line, color));
}

function factRow(facts: Cell[], hue: Palette): Table {
  return grid(
    facts.map(() => 1),
    facts.map(({ label, value }) => panel(hue.paper, [text("Label", label), ...lines(value, hue.ink)])),
  );
}

type Part = Paragraph | Table;

function testPlan({ lead, method, palette: hue }: ProposalInput, copy: Documents["proposal"]): Part[] {
  const { timeline, deliverables } = copy;
  const { specialRequirements } = flatFields<"quote">("quote", lead.answers);
  const phases = method.map((phase, index) => ({ ...phase, title: `${index + 1}. ${phase.title}` }));
  return [
    gap(),
    factRow(
      answersOf(lead).filter(({ id }) => scopeQuestions.includes(id)),
      hue,
    ),
    ...(specialRequirements
      ? [gap(), text("Label", "Special requirements"), ...lines(specialRequirements, hue.ink)]
      : []),
    ...(phases.length > 0 ? [heading(copy.methodTitle), ruledList(phases, hue)] : []),
    heading(timeline.title, true),
    grid(
      [1, 4],
      timeline.items.flatMap(({ when, ...step }) => [
        ruled(hue.rule, [text("Label", when)]),
        ruled(hue.rule, point(step)),
      ]),
    ),
    heading(deliverables.title),
    ruledList(deliverables.items, hue),
  ];
}

function generalPlan({ lead, palette: hue }: ProposalInput, { parts }: Documents["general-proposal"]): Part[] {
  const answered = lead.answers.flatMap(({ id, text }) => (text && id !== "contactTitle" ? [id] : []));
  // What staff typed or imported may hold their own remarks, which the client must not be handed.
  const told = answersOf(lead).filter(
    ({ id, role }) =>
      answered.includes(id) && (lead.entered ? id === "servicesInterested" : !role || role === "message"),
  );
  return [
    ...told.flatMap(({ label, value }) => [gap(), text("Label", label), ...lines(value, hue.ink)]),
    ...parts.flatMap((part) => [heading(part.title), text("Body", part.text)]),
  ];
}

/** A draft for staff to finish in Word. The scope is the visitor's answers, and the price is the lead's value. */
export function proposal(input: ProposalInput): Promise<Buffer> {
  const { copy, lead, today, palette: hue } = input;
  const { summary, scope, price, acceptance } = copy;
  const { name, email, organization } = senderOf(lead);
  const { contactTitle } = flatFields<"quote">("quote", lead.answers);
  const client = [...new Set([name, contactTitle, email])].filter(Boolean).join("\n");
  const subtitle = (organization || name).replace(/[\s\uFFFE\uFFFF]+/g, " ");
  return wordFile(input, { title: copy.title, subtitle }, [
    gap(),
    factRow(
      [
        { label: "Prepared for", value: client },
        { label: "Date", value: readableDay(today) },
        { label: "Reference", value: lead.reference },
      ],
      hue,
    ),
    heading(summary.title),
    text("Body", summary.text),
    heading(scope.title),
    text("Body", scope.text),
    ...("parts" in copy ? generalPlan(input, copy) : testPlan(input, copy)),
    heading(price.title),
    grid(
      [1],
      [
        panel(hue.paper, [
          text("Figure", worth(lead) || (lead.value === null ? price.missing : dollars(lead.value))),
          text("Body", price.text),
        ]),
      ],
    ),
    heading(acceptance.title),
    text("Body", acceptance.text),
    ...Array.from({ length: 5 }, gap),
    grid(
      [2, 2, 1],
      ["Signature", "Name and title", "Date"].map((label) => ruled(hue.slate, [text("Detail", label)])),
    ),
    gap(),
  ]);
}
