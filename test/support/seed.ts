import { randomUUID } from "node:crypto";
import contact from "@content/forms/contact";
import quote from "@content/forms/quote";
import { leadStatuses, noWork } from "~/domain/leads/lead";
import { serviceChoices } from "~/domain/leads/options";
import { parseConfig } from "~/server/config/config";
import { openDatabase } from "~/server/db/database";
import { readSubmission } from "~/server/leads/intake/read-submission";
import { newReference } from "~/server/leads/intake/reference";
import { adjustCounts } from "~/server/leads/rows/lead-counts";
import { rowFromLead } from "~/server/leads/rows/lead-rows";
import { newMessage } from "~/server/outbox/queue";

const firstNames = ["Ana", "Ben", "Chloé", "Dev", "Elena", "Femi", "Grace", "Hugo", "Inés", "Jun", "Kim"];
const lastNames = ["Sample", "Exampleton", "Muñoz-Demo", "Testa", "Specimen", "O'Mock", "Placeholt"];
const organizations = [
  "Example County",
  "Sample Charter School",
  "Town of Example",
  "Demo Logistics",
  "Example Clinic",
];
const sentences = [
  "We have three buildings on one aging firewall and a contract that ends in June.",
  "Our insurer is asking for multi-factor authentication and a recent test.",
  "Half of the cameras at the bus yard no longer record.",
  "We would like a second opinion before the budget workshop.",
  "The help desk is one person, and she is retiring in the spring.",
  "Wi-Fi drops in the east wing whenever a whole class signs in.",
];
export const sampleSources = [
  { landingPage: "/" },
  { landingPage: "/services/penetration-testing", utm_source: "Google", utm_campaign: "sample-audit-season" },
  { landingPage: "/", page: "/services/managed-it", referrer: "https://www.google.com/" },
  {
    landingPage: "/government",
    page: "/government",
    utm_source: "newsletter",
    utm_medium: "email",
    utm_campaign: "sample-budget-guide",
  },
  { landingPage: "/blog", page: "/blog", referrer: "https://www.linkedin.com/" },
];

const forms = { contact, quote };
const quoteChoices = (id: string) => quote.questions.find((question) => question.id === id).choices.map(({ id }) => id);

/** Made-up lead number `index`; the same number always gives the same answers. */
function generateLead(index: number, createdAt: string) {
  let state = index + 1;
  const pick = <Item>(items: readonly Item[]) => {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39) >>> 0;
    return items[(state >>> 8) % items.length];
  };
  const name = `${pick(firstNames)} ${pick(lastNames)}`;
  const [email, phone, organization] = [
    `lead${index}@example.org`,
    `(727) 555-01${String(index % 100).padStart(2, "0")}`,
    pick(organizations),
  ];
  const text = [...new Set([pick(sentences), pick(sentences), pick(sentences)])].join(" ");
  const fields =
    index % 3 === 2
      ? {
          kind: "quote",
          companyName: organization,
          industry: pick(quoteChoices("industry")),
          contactName: name,
          contactTitle: "IT Director",
          contactEmail: email,
          contactPhone: phone,
          networkSize: pick(quoteChoices("networkSize")),
          externalIPCount: pick([0, 8, 16]),
          internalIPCount: pick([40, 254, 1022]),
          compliance: [pick(quoteChoices("compliance"))],
          complianceOther: "",
          specialRequirements: text,
        }
      : {
          kind: "contact",
          name,
          email,
          phone,
          organization,
          servicesInterested: [...new Set([pick(serviceChoices), pick(serviceChoices)])],
          message: text,
        };
  const status = index < 3 ? "new" : pick(leadStatuses);
  return {
    id: randomUUID(),
    reference: newReference(),
    createdAt,
    status,
    spamReason: null,
    captchaVerified: true,
    source: pick(sampleSources),
    ...noWork,
    ...readSubmission({ ...forms[fields.kind], slug: fields.kind, revision: 0 }, { answers: fields, hasFiles: false })
      .submission,
  };
}

/** Adds generated leads, newest first and spread over `days`, each with its two mails sent. Every third is a quote. */
export async function seedLeads(env: Record<string, string>, count: number, days = 84) {
  const database = await openDatabase(parseConfig(env));
  const now = Date.now();
  for (let first = 0; first < count; first += 500) {
    const leads = Array.from({ length: Math.min(500, count - first) }, (_, offset) =>
      generateLead(first + offset, new Date(now - ((first + offset) / count) * days * 86_400_000).toISOString()),
    );
    const messages = leads.flatMap(({ id, createdAt }) =>
      ["notification", "acknowledgement"].map((kind) => ({
        ...newMessage(kind, { lead_id: id }),
        state: "sent",
        attempts: 1,
        created_at: createdAt,
        next_attempt_at: null,
        finished_at: createdAt,
      })),
    );
    await database.transaction().execute(async (db) => {
      await db.insertInto("leads").values(leads.map(rowFromLead)).execute();
      await db.insertInto("outbox").values(messages).execute();
      const changes = ["contact", "quote"].flatMap((kind) =>
        leadStatuses.map((status) => ({
          kind,
          status,
          count: leads.filter((lead) => lead.kind === kind && lead.status === status).length,
        })),
      );
      await adjustCounts(db, changes);
    });
  }
  await database.destroy();
}
