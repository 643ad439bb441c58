import type { Documents } from "~/site/schemas";

export default {
  title: "Penetration Test Proposal",
  scene: "penetration-testing",

  summary: {
    title: "Summary",
    text: "{company.name} proposes to test your network as an intruder would, within limits that you set. You will learn which weaknesses can really be used, how far each one leads, and what to fix first.",
  },

  scope: {
    title: "Scope",
    text: "This scope comes from your quote request. We confirm the exact addresses with you in writing before any testing, and touch nothing outside them.",
  },

  methodTitle: "Method",

  timeline: {
    title: "Timeline",
    items: [
      {
        when: "Week 1",
        title: "Kickoff",
        description: "We agree on targets, testing hours and whom to call, and you sign the rules of engagement.",
      },
      {
        when: "Week 2",
        title: "Testing",
        description: "We test in the agreed hours. If a finding is critical, we call you the day we prove it.",
      },
      {
        when: "Week 3",
        title: "Report and briefing",
        description: "You receive the report, and we walk your team through it, worst finding first.",
      },
    ],
  },

  deliverables: {
    title: "What you receive",
    items: [
      { title: "Board summary", description: "What we reached and what it would cost you, in plain words." },
      {
        title: "Technical findings",
        description: "Each weakness with its evidence, its severity and the steps that fix it.",
      },
    ],
  },

  price: {
    title: "Price",
    text: "This price covers the scope above. If the scope changes, we quote the difference before doing the work.",
    missing: "To be confirmed",
  },

  acceptance: {
    title: "Acceptance",
    text: "Sign below and send this page back in a reply to our email. Testing starts only once the rules of engagement are signed too.",
  },
} satisfies Documents["proposal"];
