import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "compliance-risk-management",

  placement: {
    type: "service",
    title: "Compliance & Risk Management",
    description: "One set of controls and evidence that answers each framework you are held to.",
    tooltip: "Ready before the auditor asks",
    icon: "ClipboardCheck",
    features: [
      "NIST CSF and CMMC gap assessments",
      "SOC 2 Type II readiness",
      "HIPAA, PCI DSS, SOX and ISO 27001",
      "A risk register with owners",
      "Policies that match practice",
    ],
    contactChoice: "Compliance & Risk Management",
  },

  meta: {
    title: "Compliance and Risk Management: NIST, CMMC, SOC 2",
    description:
      "Gap assessments, policies and audit evidence for NIST CSF, CMMC, SOC 2 Type II, HIPAA, PCI DSS, SOX and ISO 27001, built on one set of controls.",
    keywords: ["NIST CSF assessment Florida", "CMMC readiness", "SOC 2 readiness", "HIPAA risk analysis", "PCI DSS"],
    scene: "compliance-risk-management",
  },

  hero: {
    eyebrow: "Compliance and risk management",
    title: "One set of proof for every auditor.",
    lead: "A county can answer to state law, payment card rules and HIPAA in the same year. We put each control in place once, then file its evidence under every rule that asks for it.",
    actions: [
      { label: "Start Compliance Assessment", href: "/contact" },
      { label: "View Frameworks", href: "#frameworks" },
    ],
  },

  sections: [
    {
      id: "frameworks",
      type: "frameworks",
      hidden: false,
      prefers: "paper",
      eyebrow: "Frameworks",
      title: "Which frameworks apply to you",
      intro: "We prepare you and sit beside you. Where an independent assessor is required, the verdict is theirs.",
      items: [
        {
          name: "NIST CSF",
          audience: "Counties, cities and schools",
          answers: [
            "Outcomes under six functions, from Govern to Recover",
            "You do; there is no certificate",
            "Current and target profiles, ready for adoption",
          ],
          source: { label: "NIST Cybersecurity Framework 2.0, 2024", href: "https://doi.org/10.6028/NIST.CSWP.29" },
        },
        {
          name: "CMMC",
          audience: "Defense contractors",
          answers: [
            "15 requirements at Level 1, 110 at Level 2, 24 more at Level 3",
            "You, a third party or the government, by level",
            "A system security plan and plan of action",
          ],
          source: {
            label: "32 CFR 170.14, Code of Federal Regulations",
            href: "https://www.ecfr.gov/current/title-32/section-170.14",
          },
        },
        {
          name: "SOC 2 Type II",
          audience: "Holders of customer data",
          answers: [
            "Controls shown to operate over a period",
            "A CPA firm, in an attestation report",
            "A readiness review and evidence calendar",
          ],
          source: { label: "AICPA, 2017, as reported by EvidProof", href: "https://evidproof.com/glossary/en/soc-2" },
        },
        {
          name: "Industry-specific",
          audience: "HIPAA, PCI DSS, SOX, ISO 27001",
          answers: [
            "Safeguards for health, card, financial or company data",
            "It varies; HIPAA has no recognized certification",
            "A scope diagram and tested controls",
          ],
          source: {
            label: "HHS, as reported by ComplianceJunction",
            href: "https://www.compliancejunction.com/what-is-hipaa-certification/",
          },
        },
      ],
      questions: ["What it asks", "Who judges", "What we hand you"],
    },
    {
      id: "overlap",
      type: "crosswalk",
      hidden: false,
      prefers: "ink",
      eyebrow: "The crosswalk",
      title: "One control can count toward six frameworks",
      intro:
        "Frameworks ask for much the same things under different numbers. We line them up, so a single export from your sign-in system serves six requests.",
      example: {
        title: "Framework comparison: four controls",
        note: "Statuses are fictional. References are the closest match in CSF 2.0, CMMC Level 2, PCI DSS 4.0.1 and ISO 27001:2022. Each framework's own wording decides what passes.",
        corner: "Control",
        frameworks: ["NIST CSF", "CMMC", "SOC 2", "HIPAA", "PCI DSS", "ISO 27001"],
        controls: [
          {
            name: "Multi-factor sign-in",
            status: "Gap: vendor accounts exempt",
            met: false,
            references: ["PR.AA-03", "IA.L2-3.5.3", "CC6.1", "164.312(d)", "8.4", "A.8.5"],
          },
          {
            name: "Vulnerability scans",
            status: "Met: weekly reports",
            met: true,
            references: ["ID.RA-01", "RA.L2-3.11.2", "CC7.1", "164.308(a)(1)", "11.3", "A.8.8"],
          },
          {
            name: "Staff training",
            status: "Met: completion roster",
            met: true,
            references: ["PR.AT-01", "AT.L2-3.2.1", "CC2.2", "164.308(a)(5)", "12.6", "A.6.3"],
          },
          {
            name: "Incident plan",
            status: "Met: exercise minutes",
            met: true,
            references: ["ID.IM-04", "IR.L2-3.6.1", "CC7.4", "164.308(a)(6)", "12.10", "A.5.24"],
          },
        ],
      },
    },
    {
      id: "risk",
      type: "risk-register",
      hidden: false,
      prefers: "white",
      eyebrow: "Risk services",
      title: "Assess the risks specific to your organization",
      intro:
        "No framework knows that your only server room is on the ground floor in an evacuation zone. A risk assessment does.",
      items: [
        {
          icon: "Scale",
          title: "Risk assessment",
          description:
            "Department heads tell us what a week without each system would cost. You get a register ranked by likelihood and harm, with an owner on every line.",
        },
        {
          icon: "FileText",
          title: "Policy development",
          description:
            "Short policies, drafted with the people who must follow them. We leave out any promise you cannot keep, because an auditor will test it.",
        },
        {
          icon: "Handshake",
          title: "Vendor risk review",
          description:
            "We read your suppliers' SOC 2 reports, exceptions included, and check their contracts for breach notice and the return of your data.",
        },
        {
          icon: "ClipboardList",
          title: "Continuity planning",
          description:
            "Recovery targets for payroll, billing and records, rehearsed around a table before hurricane season and checked with a timed restore.",
        },
      ],
      example: {
        title: "Risk register: a coastal city",
        note: "The city and its ratings are fictional.",
        axes: { likelihood: "More likely", harm: "More harmful", owner: "Owner:" },
        risks: [
          { name: "Server room floods", owner: "Public works", likelihood: 3, harm: 3 },
          { name: "Billing vendor is breached", owner: "Finance", likelihood: 2, harm: 2 },
          { name: "Sole administrator resigns", owner: "City manager", likelihood: 1, harm: 3 },
        ],
      },
    },
    {
      id: "method",
      type: "steps",
      hidden: false,
      prefers: "paper",
      eyebrow: "Methodology",
      title: "Narrow the scope, then fix what is left",
      items: [
        { title: "Scope", description: "Trace where regulated data goes, and shrink that boundary first." },
        { title: "Assess", description: "Test each control against settings and samples, as an auditor would." },
        { title: "Plan", description: "Give every gap a cost, an owner and a quarter." },
        { title: "Implement", description: "Change the systems, then write down how they now work." },
        { title: "Sustain", description: "Collect evidence monthly and hold a mock audit before the real one." },
      ],
    },
    {
      id: "benefits",
      type: "points",
      hidden: false,
      prefers: "white",
      eyebrow: "Benefits",
      title: "Easier audits, budget hearings and insurance renewals",
      items: [
        {
          icon: "SearchCheck",
          title: "The audit",
          description:
            "Requests are answered from a dated evidence library, so your IT staff keep doing their own jobs.",
        },
        {
          icon: "Landmark",
          title: "The budget hearing",
          description: "Each request cites a ranked risk. What the board declines is recorded as a decision.",
        },
        {
          icon: "Umbrella",
          title: "The insurance renewal",
          description: "Whoever signs the application can point to the proof behind every yes.",
        },
      ],
    },
    {
      id: "related",
      type: "related",
      hidden: false,
      prefers: "paper",
      services: ["penetration-testing", "vulnerability-management", "security-awareness-training"],
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Tell us when your next audit is",
      text: "We will plan backward from it, and say plainly if the time is too short.",
      actions: [
        { label: "Request a Gap Assessment", href: "/contact" },
        { label: "View Capability Statement", href: "/capability" },
      ],
    },
  ],
} satisfies PageDocument;
