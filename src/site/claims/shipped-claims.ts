import type { Claim, GroupName } from "./claim";

/** A claim that stands in one field or `#section`. Only a section can be taken out. */
function at(key: string, label: string, document: string, part: string, more: Partial<Claim> = {}): Claim {
  return { key, label, parts: { [document]: [part] }, ...(!part.startsWith("#") && { stays: true }), ...more };
}

const stays = { stays: true } as const;

const details: Claim[] = [
  at("name", "Name and description", "company", "name"),
  at("hours", "Office hours", "company", "hours.days"),
  at("position", "Map position", "company", "position.latitude"),
  at("license", "License number and procurement codes", "company", "licenseNumber", {
    note: "Florida requires a licensed contractor's number in its advertising. Empty ones stay hidden.",
  }),
];

const figures: Claim[] = [
  {
    key: "years",
    label: "Over {company.figures.years} years of experience",
    figure: "years",
    words: /(?<=over )20(?= years)|\b20(?=\+ years)/i,
    cuts: [
      [/over \S+ years of (?=experience in)/, ""],
      [/ with over \S+ years of experience/, ""],
      [/For over \S+ years we/, "We"],
    ],
  },
  {
    key: "support-hours",
    label: "Support staffed {company.figures.supportHours}",
    figure: "supportHours",
    words: /\b24\/7\/365/,
    also: /\b24\/7(?!\/)|at (any hour|all hours)|(on average|working on it), whatever the hour|round.the.clock/i,
    cuts: [
      [/(\{company\.figures\.supportHours\}|24\/7\S*) (?=Security Operations|Help Desk|monitoring,)/, ""],
      [/ at all hours| around the clock|, at any hour|(?<=on average|working on it), whatever the hour/, ""],
    ],
  },
  {
    key: "response",
    label: "Critical response in under {company.figures.responseMinutes} minutes",
    figure: "responseMinutes",
    words: /(?<=under |<)15(?= min)/i,
    cuts: [[/ in under \S+ minutes on average(,(?= from))?/, ""]],
  },
  {
    key: "it-savings",
    label: "Up to {company.figures.itSavings}% lower IT cost",
    figure: "itSavings",
    words: /(?<=up to )40(?=%)/i,
  },
  {
    key: "test-price",
    label: "Tests at about {company.figures.testPrice}% of others' price",
    figure: "testPrice",
    words: /(?<=about |^)50(?=%)/i,
    beside: /provider|price|monthly testing/i,
    also: /about half (the price|of what other)/i,
    cuts: [
      [/ at about \S+ of the cost of other providers,/, ""],
      [/cost about half of what other providers charge, and /, ""],
    ],
  },
  {
    key: "fewer-attacks",
    label: "{company.figures.fewerAttacks}% fewer successful attacks",
    figure: "fewerAttacks",
    words: /\b70(?=%)/,
    beside: /fewer successful attacks/,
  },
  {
    key: "malware",
    label: "{company.figures.malwareStopped}% of malware prevented",
    figure: "malwareStopped",
    words: /\b99(?=%)/,
    beside: /malware prevention/,
  },
  {
    key: "monthly-tests",
    label: "Monthly tests at no additional cost",
    words: /at no additional cost/,
    beside: /test/i,
    also: /monthly test(s|ing) included|^A new test every month$/,
    cuts: [
      [/, (a report [^.]+) and monthly testing included/, " and $1"],
      [/ and monthly testing included/, ""],
    ],
  },
  {
    key: "reports",
    label: "Reports within days",
    words: /within days/i,
    beside: /report/i,
    cuts: [[/(,| and) (with reports|a report) within days/, ""]],
  },
  { key: "network-attacks", label: "95% of attacks exploit the network", also: /95% of attacks exploit/ },
  { key: "breach-savings", label: "$2.4 million saved in breach costs", also: /^\$2\.4 million$/ },
  at("record", "Projects, uptime, incidents and compliance", "page.case-studies", "#figures"),
  at("door-figures", "Door uptime and savings", "service.access-control", "#figures"),
  at("workflow-figures", "Time, cost and errors saved by automation", "service.workflow-automation", "#results"),
  at("training-figures", "Results of training", "service.security-awareness-training", "#figures"),
];

const clients: Claim[] = [
  {
    key: "county",
    label: "Client: a Florida county",
    words: /^A Florida county$/,
    also: /^Network security testing and remediation, reported to both/,
  },
  {
    key: "charter-schools",
    label: "Client: a charter school network, and its case study",
    also: /charter school network|^Charter schools$|without closing a classroom|no class would be canceled|no classroom closed|We start as we did here|^Separate campuses moved to one/,
    cuts: [
      [/^How a Florida charter school network .*/, "What we found, what we built and what changed for our clients."],
      [/We start as we did here, by/, "We start by"],
    ],
    parts: { "page.home": ["#story"], "page.case-studies": ["#charter-school-network", "#solutions", "#results"] },
    afterRemoval: "Case Studies has lost its sample case. Add one of your own, or take the page off the site.",
  },
  {
    key: "agencies",
    label: "Clients: local government agencies",
    words: /^Local government agencies$/,
    also: /^Camera surveillance, access control and meeting room systems, installed/,
  },
  {
    key: "institutions",
    label: "Clients: educational institutions",
    words: /^Educational institutions$/,
    except: "service.audio-visual",
    also: /^Structured cabling, wireless coverage and classroom audio visual, delivered/,
  },
  { key: "rfp", label: "Certificate: RFP submission", also: /^RFP submission process$/ },
  { key: "cameras", label: "Certificate: camera security", also: /^Camera security technical professional$/ },
  { key: "sustainability", label: "Certificate: hardware sustainability", also: /^Hardware sustainability$/ },
  {
    key: "cmmc",
    label: "Certificate: CMMC",
    note: "State the level, and who assessed it.",
    also: /^Cybersecurity Maturity Model Certification, for defense work/,
  },
  at("industries", "Industries served", "shared", "industries"),
  at("purpose", "Mission and vision", "shared", "purpose"),
  at("values", "Values and their proof", "page.about", "#values"),
];

const promises: Claim[] = [
  at("first-call", "An engineer takes the first conversation", "shared", "closing"),
  at("on-site", "On-site work across Florida", "page.contact", "#map"),
  {
    key: "review",
    label: "Quote requests reviewed within 2 business days",
    note: "The quote form's mail repeats it, and the desk counts a request as overdue by it.",
    also: /within 2 business days/,
    ...stays,
  },
  at("test-scope", "What is tested", "page.quote-thanks", "#method"),
  at("differentiators", "Differentiators in a contract", "page.capability", "#differentiators"),
  at("incident-reports", "Incident reports inside the deadlines", "page.government", "#deadlines"),
  at("elections", "Work planned around elections", "page.industries", "#government"),
  at("newsletter", "A monthly newsletter", "page.blog", "#newsletter"),
  at("incident-calls", "Incident calls from anyone", "page.incident", "#phone", stays),
  at("ways-to-buy", "Ways to buy", "page.how-to-buy", "#ways"),
  at("prices", "What sets each price", "page.how-to-buy", "#prices"),
];

const counsel: Claim[] = [
  at("statutes", "Statutes and rules", "page.government", "#duties"),
  at("first-steps", "First steps in an incident", "page.incident", "#first-hour"),
  at("deadlines", "Reporting deadlines, and whom they bind", "page.incident", "#deadlines"),
  at("purchasing", "Purchasing rules and the $35,000 threshold", "page.how-to-buy", "#rules"),
  at("frameworks", "The framework comparison", "service.compliance-risk-management", "#overlap"),
  at("privacy", "Privacy policy: its date, and your proxy's logs", "page.privacy", "#policy", stays),
  at("terms", "Terms of service, and their date", "page.terms", "#policy", stays),
  at("accessibility", "Accessibility statement", "page.accessibility", "#policy", stays),
];

/** What an owner confirms before launch, besides each shipped service and article. A key is stored, so it never changes. */
export const shippedClaims: (Claim & { group: GroupName })[] = Object.entries({
  details,
  figures,
  clients,
  promises,
  counsel,
}).flatMap(([group, claims]) => claims.map((claim) => ({ ...claim, group: group as GroupName })));
