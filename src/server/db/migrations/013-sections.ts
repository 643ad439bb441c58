// Every page becomes a list of sections. It reads the same as before, and its anchors stay.
import { contentMigration, type Reshape } from "./content-migration";

// biome-ignore lint/suspicious/noExplicitAny: the old shapes have no types any more, and a draft may lack any part
type Old = any;
type Row = [id: string, type: string, prefers: string | undefined, fields: Old];

const [white, paper, ink] = ["white", "paper", "ink"];
const [above, beside, textLeft, textRight] = ["heading-above", "heading-beside", "text-left", "text-right"];

/** Plain text as Markdown that reads the same. An address in it stays words. */
function escaped(text: string): string {
  return text
    .trim()
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<~|@]|&(?=#?\w+;)|\$(?![\d\s])|\{(?=[{%:.])|:(?=[\w+-]+:)|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .replace(/^[#>+=:-]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

const prose = (...paragraphs: Old[]): string | undefined =>
  paragraphs.every((text) => text === undefined)
    ? undefined
    : paragraphs.flatMap((text) => (text === undefined ? [] : escaped(text))).join("\n\n");

/** A heading with its introduction, and any second paragraph, as prose. */
const headed = ({ eyebrow, title, intro, detail, ...rest }: Old = {}, more: Old = {}): Old => ({
  eyebrow,
  title,
  intro: prose(intro, detail),
  ...rest,
  ...more,
});

const call = (closing: Old): Row => ["call", "call", undefined, closing];
const sharedCall: Row = ["call", "shared-call", undefined, {}];
const figures = (items: Old, prefers = ink): Row => ["figures", "figures", prefers, { items }];

/** A hidden example left its heading on the page, beside the service's picture if it had stood beside the text. */
function example([id, type, prefers, copy]: Row, { visibility, ...data }: Old = {}, scene?: string): Row[] {
  const whole = { ...copy, example: data };
  if (visibility !== "hidden") return [[id, type, prefers, whole]];
  const rest = { "risk-register": "points", "school-year": "picture" }[type] ?? (scene ? "picture" : "text");
  const layout = { points: textLeft, text: above }[rest];
  return [
    [id, rest, prefers, { ...copy, layout, ...(scene && { scene }) }],
    [`${id}-example`, type, prefers, { ...whole, hidden: true }],
  ];
}

function blocks(all: Old[] = []): Row[] {
  const splits = all.filter(({ type }) => type === "split");
  return all.map((block, index): Row => {
    const { type, paragraphs = [], ...fields } = block;
    const count = fields.items?.length;
    const row = (kind: string, more: Old = {}): Row => [`${kind}-${index + 1}`, kind, undefined, headed(fields, more)];
    const answered = ({ question, answer = "" }: Old): Old => ({
      question,
      answer: answer
        .trim()
        .split(/\s*\n\s*/)
        .map(escaped)
        .join("\\\n"),
    });
    const rows: Record<string, () => Row> = {
      text: () => row("text", { body: prose(...paragraphs) }),
      split: () => row("picture", { layout: splits.indexOf(block) % 2 === 0 ? textRight : textLeft }),
      cards: () => row("cards", { columns: count > 2 && count !== 4 ? "3" : "2" }),
      points: () => row("points", { columns: "4" }),
      steps: () => row("steps", { layout: count > 5 ? beside : above }),
      figures: () => row("figures", { figures: undefined, items: fields.figures }),
      form: () => ["contact", "form", undefined, { ...fields, form: "contact" }],
      clients: () => row("logos"),
      partners: () => row("logos"),
      questions: () => row("questions", { items: fields.items.map(answered) }),
    };
    return rows[type]?.() ?? row(type);
  });
}

function policy({ updated, sections = [] }: Old): Row[] {
  const passage = (block: Old): Old =>
    Array.isArray(block)
      ? block.map((item) => `- ${escaped(item)}`).join("\n")
      : typeof block === "string"
        ? escaped(block)
        : block;
  const items = sections.map(({ blocks, ...part }: Old) => ({ ...part, text: blocks.map(passage) }));
  return [["policy", "policy", undefined, { updated, items }]];
}

const competencyServices: Record<string, string> = {
  "Managed IT": "managed-it",
  "Penetration testing": "penetration-testing",
  "Security operations": "security-operations-center",
  "Compliance and training": "compliance-risk-management",
  "Video and access control": "camera-surveillance",
  "Cabling and low voltage": "network-cabling",
  "Audio visual": "audio-visual",
  "Workflow automation": "workflow-automation",
};

function industries(d: Old): Row[] {
  const all = [d.government, d.education, d.commercial, d.nonProfit];
  const pitch = ({ id, action, ...copy }: Old, type: string, prefers: string, more: Old = {}): Row => [
    id,
    type,
    prefers,
    headed(copy, { actions: [action], ...more }),
  ];
  const items = all.map(({ id, eyebrow }) => ({ label: eyebrow, href: `#${id}` }));
  return [
    ["industries", "jump-links", ink, { label: "Industries on this page", items }],
    pitch(d.government, "departments", white, { departments: d.departments }),
    ...example(pitch(d.education, "school-year", paper), d.schoolYear),
    pitch(d.commercial, "insurer-questions", ink, { questions: d.insurerQuestions }),
    pitch(d.nonProfit, "picture-card", paper),
    ["benefits", "points", white, headed(d.benefits)],
  ];
}

function caseStudies({ featured: { id, scene, challenge, solutions, results, ...opening }, ...d }: Old): Row[] {
  return [
    figures(d.figures),
    [id, "case", white, { ...opening, subheading: challenge.title, body: prose(...challenge.paragraphs) }],
    ["solutions", "steps", paper, headed(solutions, { layout: textLeft, scene })],
    ["results", "table", white, headed(results, { comparison: undefined, table: results.comparison })],
    ["more", "case-studies", paper, headed(d.more)],
  ];
}

/** Each page's own sections. Any extra ones and its call to action follow them. */
const pages: Record<string, (d: Old) => Row[]> = {
  home: ({ story: { outcomes, action, ...story } = {}, ...d }) => [
    figures(d.figures),
    ["clients", "client-kinds", white, d.trustedBy],
    [
      "services",
      "service-cards",
      paper,
      headed(d.services, { items: undefined, list: "chosen here", chosen: d.services?.items }),
    ],
    ["industries", "industry-cards", ink, headed(d.industriesHeading)],
    ["reasons", "points", white, headed(d.reasons, { layout: beside, columns: "1" })],
    ["story", "picture", paper, headed(story, { layout: textRight, features: outcomes, actions: [action] })],
  ],
  about: ({ overview: { eyebrow, title, paragraphs }, ...d }) => [
    ["overview", "profile", white, { eyebrow, title, body: prose(...paragraphs), facts: d.profile }],
    ["values", "values", paper, headed(d.values)],
    ["purpose", "purpose", ink, {}],
    ["competencies", "service-links", white, headed(d.competencies, { layout: textRight })],
  ],
  services: (d) => [
    ["services", "service-rows", paper, headed(d.listHeading)],
    ...example(["together", "work-order", white, headed(d.together)], d.workOrder),
  ],
  industries,
  government: ({ dutyLabels, ...d }) => [
    ["deadlines", "deadline-chart", white, headed(d.deadlines, { dutyLabels })],
    ["offerings", "cards", paper, headed(d.offerings)],
    ["duties", "duties", ink, headed(d.duties, { dutyLabels })],
    ["capabilities", "points", white, headed(d.capabilities, { codes: true })],
  ],
  "case-studies": caseStudies,
  capability(d) {
    const items = d.competencies?.items.map((item: Old) => ({ ...item, service: competencyServices[item.title] }));
    const terms = d.sellingPoints?.items.map((item: Old) =>
      ["About half the price", "Testing included"].includes(item.title)
        ? { ...item, service: "penetration-testing" }
        : item,
    );
    return [
      ["overview", "company-overview", white, headed(d.overview, { dataTitle: d.companyDataTitle })],
      ["competencies", "points", paper, headed(d.competencies, { items, columns: "4" })],
      ["differentiators", "numbered", white, headed(d.differentiators)],
      ["selling-points", "points", ink, headed(d.sellingPoints, { items: terms, columns: "4" })],
      ["past-performance", "past-work", paper, headed(d.pastPerformance)],
      ["certifications", "badges", white, headed(d.certifications)],
    ];
  },
  "how-to-buy": (d) => [
    ["ways", "cards", paper, headed(d.ways)],
    ["rules", "points", white, headed(d.rules, { layout: beside, columns: "1" })],
    ["prices", "prices", paper, headed(d.prices)],
    ["request", "points", ink, headed(d.request)],
    ["documents", "downloads", white, headed(d.documents)],
    ["vendor", "vendor", paper, headed(d.vendor)],
  ],
  incident: ({ report: { contents, ransom, ...report } = {}, ...d }) => [
    ["phone", "call-now", undefined, { ...d.call, blanks: d.blanks }],
    ["first-hour", "steps", white, headed(d.firstHour, { layout: beside })],
    ["deadlines", "deadlines", paper, headed(d.deadlines)],
    ["report", "text", white, headed(report, { features: contents, rule: ransom })],
  ],
  privacy: policy,
  terms: policy,
  accessibility: policy,
  contact: ({ direct = {}, ...d }) => [
    [
      "contact",
      "form",
      undefined,
      { form: "contact", title: direct.title, text: direct.intro, details: "all", offer: d.quoteOffer, call: d.call },
    ],
    ["map", "map", white, headed(d.coverage)],
  ],
  quote: ({ included = {}, ...d }) => [
    [
      "quote",
      "form",
      undefined,
      { form: "quote", title: included.title, features: included.items, offer: d.paperOffer },
    ],
    figures(d.figures, white),
  ],
  "quote-thanks": ({ noRequest, reference, methodology, tested, whyChoose, ...d }) => [
    ["receipt", "quote-receipt", undefined, { noRequest, reference }],
    ["next-steps", "steps", paper, headed(d.nextSteps, { layout: beside })],
    ["method", "method", white, headed(d.about, { methodology, tested, whyChoose })],
    ["assistance", "contact-details", paper, headed(d.assistance, { items: undefined, buttons: d.assistance?.items })],
  ],
  blog: ({ newsletter: { eyebrow, title, text } = {} }) => [
    ["articles", "articles", undefined, {}],
    ["newsletter", "newsletter", undefined, { eyebrow, title, text }],
  ],
};

const services: Record<string, (d: Old, scene: string) => Row[]> = {
  "managed-it": (d) => [
    ["services", "cards", white, headed(d.services)],
    ...example(["reporting", "monthly-report", paper, headed(d.reporting)], d.report),
    ["benefits", "points", white, headed(d.benefits, { layout: beside, columns: "2" })],
    ["commitments", "commitments", ink, headed(d.commitments)],
  ],
  cybersecurity: (d) => [
    ["services", "service-cards", paper, headed(d.servicesHeading, { list: "under Cybersecurity" })],
    ...example(["coverage", "coverage-map", ink, headed(d.coverage, { source: d.csfSource })], {
      ...d.coverageExample,
      states: d.coverageStates,
      corner: d.coverageCorner,
      columns: d.coverageColumns,
      rows: d.coverageRows,
    }),
    ["reasons", "points", white, headed(d.reasons)],
  ],
  "camera-surveillance": (d) => [
    ...example(["design", "camera-plan", paper, headed(d.design)], d.plan),
    ["systems", "cards", ink, headed(d.systems, { columns: "4", rule: d.grantRule })],
    ["applications", "points", white, headed(d.applications)],
  ],
  "access-control": ({ rules: { checks, ...rules } = {}, ...d }, scene) => [
    figures(d.figures),
    ...example(["rules", "door-matrix", white, headed(rules, { features: checks })], d.matrix, scene),
    ["solutions", "cards", paper, headed(d.solutions, { rule: d.studentRule })],
    ["levels", "security-levels", ink, headed(d.levels)],
  ],
  "workflow-automation": (d) => [
    ...example(["comparison", "purchase-request", white, headed(d.comparison)], d.request),
    ["results", "points", ink, headed(d.results, { columns: "4" })],
    ["solutions", "cards", paper, headed(d.solutions, { layout: beside })],
    ["uses", "uses", white, headed(d.useCases)],
  ],
  "network-cabling": (d) => [
    ["services", "cable-types", paper, headed(d.services, { rule: d.schoolFunding })],
    ...example(["testing", "test-sheet", ink, headed(d.testing)], d.sheet),
    ["quality", "points", white, headed(d.quality, { layout: beside, columns: "1" })],
  ],
  "audio-visual": (d, scene) => [
    ["sectors", "scenes", white, headed(d.sectors)],
    ...example(["routing", "signal-flow", ink, headed(d.routing, { rule: d.captionRule })], d.flow, scene),
    ["solutions", "cards", paper, headed(d.solutions, { columns: "4" })],
    ["quality", "steps", white, headed(d.quality, { layout: textRight })],
  ],
  "penetration-testing": (d, scene) => [
    ...example(["explanation", "finding", paper, headed(d.explanation)], d.finding, scene),
    ["reasons", "points", white, headed(d.reasons)],
    ["services", "cards", ink, headed(d.tests)],
    ["method", "steps", white, headed(d.method)],
    ["why-us", "points", paper, headed(d.whyUs, { layout: beside, columns: "1" })],
    ["value", "year-of-testing", white, headed(d.value, { layout: textRight, figure: d.saving, ...d.yearOfTesting })],
  ],
  "vulnerability-management": ({ exploitedShare: { source, ...figure } = {}, ...d }) => [
    ["features", "cards", white, headed(d.capabilities, { columns: "4" })],
    ...example(["ranking", "fix-queue", paper, headed(d.ranking)], d.queue),
    ["cycle", "steps", ink, headed(d.cycle, { layout: textLeft, figure, source })],
    ["benefits", "points", white, headed(d.benefits, { columns: "2" })],
  ],
  "security-operations-center": ({ actors, incident: events, ...d }) => [
    ...example(["night", "incident-timeline", white, headed(d.night)], { ...d.incidentExample, actors, events }),
    ["services", "rows", paper, headed(d.services)],
    ["advantages", "points", ink, headed(d.advantages, { columns: "4" })],
    ["flow", "steps", paper, headed(d.flow)],
    ["why-us", "deadline-clocks", white, headed(d.whyUs, { deadlines: d.deadlines, source: d.deadlinesSource })],
  ],
  "compliance-risk-management": ({ riskAxes: axes, risks, ...d }) => [
    ["frameworks", "frameworks", paper, headed(d.frameworks, { questions: d.frameworkQuestions })],
    ...example(["overlap", "crosswalk", ink, headed(d.overlap)], d.crosswalk),
    ...example(["risk", "risk-register", white, headed(d.riskServices)], { ...d.riskExample, axes, risks }),
    ["method", "steps", paper, headed(d.method)],
    ["benefits", "points", white, headed(d.benefits)],
  ],
  "security-awareness-training": (d) => [
    figures(d.impact),
    ...example(["lesson", "phishing-mail", white, headed(d.lesson)], { ...d.mailExample, ...d.mail, clues: d.clues }),
    ["programs", "cards", paper, headed(d.programs)],
    ["benefits", "points", ink, headed(d.benefits, { columns: "2" })],
    ["approach", "failure-rates", white, headed(d.approach, { chart: d.benchmark })],
  ],
  "endpoint-protection": (d, scene) => [
    ["threats", "points", white, headed(d.threats, { columns: "4" })],
    ...example(["behavior", "process-tree", ink, headed(d.behavior)], d.detection, scene),
    ["solutions", "cards", white, headed(d.solutions, { layout: beside })],
    ["benefits", "points", paper, headed(d.benefits)],
    ["rollout", "rollout", white, headed(d.rollout)],
  ],
};

const addresses: Record<string, string> = {
  home: "",
  quote: "penetration-testing-quote",
  "quote-thanks": "penetration-testing-thank-you",
};

const sectionsOf = (rows: Row[]): Old[] =>
  rows.map(([id, type, prefers, fields]) => ({ id, type, hidden: false, prefers, ...fields }));

/** Two footer links share one anchor, so each says which service it is for. */
function footerLink(link: Old): Old {
  if (link.href !== "/services#camera-security") return link;
  return { ...link, service: /access/i.test(link.label) ? "access-control" : "camera-surveillance" };
}

export const toSections: Reshape = (id, d: Old) => {
  const [folder, name = ""] = id.split(".");
  if (id === "navigation")
    return {
      ...d,
      footerColumns: d.footerColumns.map((column: Old) => ({ ...column, links: column.links.map(footerLink) })),
    };
  if (folder === "custom") return { ...d, blocks: undefined, sections: sectionsOf(blocks(d.blocks)) };
  const { meta, hero, extras, closing } = d;
  const service = folder === "service" && services[name];
  if (service) {
    const { scene, ...card } = d.card;
    const related: Row = ["related", "related", paper, { services: d.related }];
    const sections = sectionsOf([...service(d, scene), related, ...blocks(extras), call(closing)]);
    return { address: name, placement: { type: "service", ...card }, meta: { ...meta, scene }, hero, sections };
  }
  const page = folder === "page" && pages[name];
  if (!page) return undefined;
  const ending = ["home", "about"].includes(name) ? [sharedCall] : closing ? [call(closing)] : [];
  const { categories, words, articleActions, postNotFound, printable } = d;
  return {
    address: addresses[name] ?? name,
    placement: { type: "page", footer: "no", search: "yes" },
    meta,
    hero,
    sections: sectionsOf([...page(d), ...blocks(extras), ...ending]),
    ...{ categories, words, articleActions, postNotFound, printable },
  };
};

/** A button's words used to decide whether the contact form opened with its times showing. Now the button says so. */
function withMeetingTimes(key: string, value: unknown): unknown {
  if (!/^(actions?|buttons|articleActions|alternative|headerButton|drawerButton)$/.test(key)) return value;
  const marked = (button: unknown): unknown => {
    const { label, href } = Object(button);
    const schedules = /^(schedule|book)\b/i.test(label) && /^\/contact/.test(href);
    return schedules ? { opens: "meeting-times", ...Object(button) } : button;
  };
  return Array.isArray(value) ? value.map(marked) : marked(value);
}

export const sections = contentMigration((id, data) =>
  JSON.parse(JSON.stringify(toSections(id, data) ?? data), withMeetingTimes),
);
