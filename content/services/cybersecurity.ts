import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "cybersecurity",

  placement: {
    type: "service",
    title: "Cybersecurity",
    description: "We test your defenses the way an attacker would, close the gaps and keep watch.",
    tooltip: "Testing, monitoring and compliance",
    icon: "ShieldCheck",
    features: ["Penetration testing and scanning", "Security operations center", "Compliance and staff training"],
    contactChoice: "Cybersecurity Solutions",
  },

  meta: {
    title: "Cybersecurity Services for Florida Agencies and Schools",
    description:
      "Penetration testing, vulnerability management, {company.figures.supportHours} monitoring, compliance, staff training and endpoint protection, planned against NIST CSF 2.0.",
    keywords: ["cybersecurity services Florida", "local government cybersecurity", "school cybersecurity", "NIST CSF"],
    scene: "cybersecurity",
  },

  hero: {
    eyebrow: "Cybersecurity",
    title: "Find security gaps, fix them and monitor for attacks.",
    lead: "Our security services share one list of your systems and one list of what to fix. An assessment shows which you need first, and which can wait for next year's budget.",
    actions: [
      { label: "Schedule Security Assessment", href: "/contact", opens: "meeting-times" },
      { label: "Explore Services", href: "#services" },
    ],
  },

  sections: [
    {
      id: "services",
      type: "service-cards",
      hidden: false,
      prefers: "paper",
      eyebrow: "Services",
      title: "Security services that share their findings",
      intro:
        "A tester's finding becomes a ticket in the fix queue, a detection rule for our analysts and evidence for the auditor.",
      list: "under Cybersecurity",
    },
    {
      id: "coverage",
      type: "coverage-map",
      hidden: false,
      prefers: "ink",
      eyebrow: "The assessment",
      title: "Your security gaps, mapped on one page",
      intro:
        "We interview your staff, read the configurations and plot what we find against the six functions of the NIST Cybersecurity Framework. Your board can see which columns have nothing in place.",
      source: { label: "NIST Cybersecurity Framework 2.0, 2024", href: "https://doi.org/10.6028/NIST.CSWP.29" },
      example: {
        title: "Coverage map: a mid-sized county",
        note: "The county is fictional. Its devices raise alerts, but after 5 PM nobody is there to respond, so monitoring comes first.",
        states: { running: "In place", first: "Start here", later: "Next budget year" },
        corner: "Service",
        columns: {
          Govern: "Govern",
          Identify: "Identify",
          Protect: "Protect",
          Detect: "Detect",
          Respond: "Respond",
          Recover: "Recover",
        },
        rows: [
          {
            slug: "compliance-risk-management",
            state: "later",
            provides: { Govern: "Policies", Identify: "Risk register", Recover: "Recovery plan" },
          },
          {
            slug: "penetration-testing",
            state: "later",
            provides: { Identify: "Attack paths", Detect: "Alert testing" },
          },
          {
            slug: "vulnerability-management",
            state: "running",
            provides: { Identify: "Inventory", Protect: "Patching" },
          },
          { slug: "security-awareness-training", state: "running", provides: { Protect: "Phishing drills" } },
          {
            slug: "endpoint-protection",
            state: "running",
            provides: { Protect: "Encryption", Detect: "Device alerts" },
          },
          {
            slug: "security-operations-center",
            state: "first",
            provides: { Detect: "Night watch", Respond: "Isolation", Recover: "Safe restore" },
          },
        ],
      },
    },
    {
      id: "reasons",
      type: "points",
      hidden: false,
      prefers: "white",
      eyebrow: "Why choose us",
      title: "Security from people who also run networks",
      items: [
        {
          icon: "Wrench",
          title: "Over {company.figures.years} years in server rooms",
          description:
            "We know what a fix can break. Ours come with a change window, a way back and an engineer to carry them out.",
        },
        {
          icon: "Landmark",
          title: "Fluent in public-sector work",
          description:
            "Plans follow your fiscal year, your board's agenda and the weeks when elections or exams freeze every change.",
        },
        {
          icon: "BuildingComplex",
          title: "Cameras and doors in scope",
          description:
            "Video recorders and door controllers are computers too. We check them for factory passwords and old firmware, whoever installed them.",
        },
        {
          icon: "CalendarSync",
          title: "Checked again every month",
          description:
            "Penetration tests repeat monthly at no additional cost, so a firewall rule added in March is not first noticed in December.",
        },
        {
          icon: "ShieldCheck",
          title: "{company.figures.fewerAttacks}% fewer successful attacks",
          description:
            "Our clients get there by unglamorous means: a second factor on every login, prompt patches and staff who speak up.",
        },
        {
          icon: "FileSearch",
          title: "We use the licenses you already own",
          description:
            "Before quoting a product, we check whether your Microsoft 365 or Google Workspace plan already includes it, switched off.",
        },
      ],
    },
    {
      id: "related",
      type: "related",
      hidden: false,
      prefers: "paper",
      services: ["managed-it", "access-control", "network-cabling"],
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Start with your cyber insurance questionnaire",
      text: "We will go through it line by line and mark which answers you could prove today.",
      actions: [
        { label: "Schedule Consultation", href: "/contact", opens: "meeting-times" },
        { label: "Download Capability Statement", href: "/capability" },
      ],
    },
  ],
} satisfies PageDocument;
