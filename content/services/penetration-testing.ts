import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "penetration-testing",

  placement: {
    type: "service",
    title: "Penetration Testing",
    description: "An authorized attack on your network that shows how far an intruder would get.",
    tooltip: "Proof of what an attacker could reach",
    icon: "Crosshair",
    features: [
      "Internal and external network tests",
      "Evidence for every finding",
      "Reports within days",
      "Monthly testing at no additional cost",
      "Fixes ranked by what they prevent",
    ],
    contactChoice: "Penetration Testing",
  },

  meta: {
    title: "Internal and External Network Penetration Testing",
    description:
      "Network penetration tests at about {company.figures.testPrice}% of the cost of other providers, with evidence for every finding, a report within days and monthly testing included.",
    keywords: ["penetration testing Florida", "internal network penetration test", "external penetration test"],
    scene: "penetration-testing",
  },

  hero: {
    eyebrow: "Penetration testing",
    title: "See how far an intruder would get.",
    lead: "With your written permission, we attack your network from outside and from within. Days later you have the route we took and the fixes that close it.",
    actions: [
      { label: "Request Custom Quote", href: "/penetration-testing-quote" },
      { label: "Schedule Consultation", href: "/contact", opens: "meeting-times" },
    ],
  },

  sections: [
    {
      id: "explanation",
      type: "finding",
      hidden: false,
      prefers: "paper",
      eyebrow: "What it is",
      title: "A scan lists weak points. A test shows how they could be used.",
      intro:
        "A scanner sees a copier with a factory password and moves on. A tester signs in, takes the account it uses to save scans, and tries that account everywhere else.\n\nEach finding is written like this one, so your administrator can repeat it, fix it and see that it is gone.",
      example: {
        title: "Internal test, finding 1 of 9",
        note: "The network and its addresses are fictional.",
        severity: "Critical",
        name: "Copier's saved account opens payroll files",
        path: [
          { step: "Lobby jack", host: "192.0.2.87", icon: "EthernetPort" },
          { step: "Copier", host: "192.0.2.40", icon: "Printer" },
          { step: "File server", host: "192.0.2.12", icon: "Server" },
        ],
        evidence: ["login  svc-scan  ACCEPTED", "share  Scans     READ,WRITE"],
        proof: "share  Payroll   READ,WRITE",
        fields: [
          { label: "Impact", text: "Any visitor with a cable could change direct-deposit details." },
          { label: "Fix", text: "Change both passwords, confine the account to Scans and disable the jack." },
          { label: "Retest", text: "Access denied. Closed." },
        ],
      },
    },
    {
      id: "reasons",
      type: "points",
      hidden: false,
      prefers: "white",
      eyebrow: "Why test",
      title: "Three questions a penetration test answers",
      items: [
        {
          icon: "Route",
          title: "Does the network hold?",
          description:
            "We estimate that 95% of attacks exploit network vulnerabilities. A test shows whether guest Wi-Fi really stops short of finance.",
        },
        {
          icon: "BellRing",
          title: "Would anyone notice?",
          description: "We timestamp every move. Lay our log beside your alerts and the blind spots show.",
        },
        {
          icon: "FileCheckCorner",
          title: "Can you prove it?",
          description:
            "PCI DSS 4.0.1 calls for tests yearly and after changes, depending on your merchant questionnaire.",
          source: {
            label: "PCI Security Standards Council, 2024, as reported by CompliancePoint",
            href: "https://www.compliancepoint.com/assurance/pci-dss-v4-0-vuln-pen-requirements/",
          },
        },
      ],
    },
    {
      id: "services",
      type: "cards",
      hidden: false,
      prefers: "ink",
      eyebrow: "Services",
      title: "Testing from inside and outside your network",
      items: [
        {
          icon: "Network",
          title: "Internal network testing",
          description: "We start where a phished laptop would: on your network, with no privileges.",
          features: [
            "Active Directory escalation paths",
            "Credential capture and relay",
            "Weak and reused passwords",
            "Segmentation between VLANs",
            "Overshared files and databases",
            "Printers, cameras and controllers",
          ],
        },
        {
          icon: "Globe",
          title: "External network testing",
          description: "We start where a stranger would: with your name and an internet connection.",
          features: [
            "Forgotten hosts and subdomains",
            "Firewall and VPN exposure",
            "Leaked staff credentials",
            "Logins without a second factor",
            "Public web application flaws",
            "Mail spoofing and DNS records",
          ],
        },
      ],
    },
    {
      id: "method",
      type: "steps",
      hidden: false,
      prefers: "white",
      eyebrow: "Method",
      title: "Five phases, which you can halt at any time",
      intro: "Our method is informed by NIST SP 800-115. One call from you stops the test.",
      items: [
        {
          title: "Planning and reconnaissance",
          description: "Agree on targets and hours, then map what answers.",
          features: ["Signed scope", "Host discovery"],
        },
        {
          title: "Vulnerability assessment",
          description: "Probe each service and discard the false alarms.",
          features: ["Service scans", "Manual checks"],
        },
        {
          title: "Exploitation",
          description: "Use the real weaknesses to gain a foothold.",
          features: ["Password attacks", "Vetted exploits"],
        },
        {
          title: "Post-exploitation",
          description: "Follow that access toward the data that matters.",
          features: ["Lateral movement", "Full cleanup"],
        },
        {
          title: "Reporting",
          description: "Walk your team through the route, worst first.",
          features: ["Board summary", "Technical findings"],
        },
      ],
    },
    {
      id: "why-us",
      type: "points",
      hidden: false,
      prefers: "paper",
      eyebrow: "Why choose us",
      title: "Testing planned around your daily operations",
      items: [
        {
          icon: "HardHat",
          title: "Careful with production",
          description:
            "No denial-of-service tests. Password guesses stay under your lockout limit, and dispatch or utility controls are excluded unless you add them.",
        },
        {
          icon: "Timer",
          title: "Reports within days",
          description: "If a finding is critical, we call you the day we prove it, ahead of the report.",
        },
        {
          icon: "UserCheck",
          title: "The tester takes your questions",
          description: "The engineer who ran the test leads your debrief and stays available while you make the fixes.",
        },
      ],
      layout: "heading-beside",
      columns: "1",
    },
    {
      id: "value",
      type: "year-of-testing",
      hidden: false,
      prefers: "white",
      eyebrow: "Value",
      title: "About half the price, with monthly tests included",
      intro:
        "A yearly report is out of date after the next firewall change. We charge about {company.figures.testPrice}% of what other providers do, then test monthly at no additional cost.",
      layout: "text-right",
      figure: { value: "$2.4 million", label: "saved in breach costs, on average, by our own estimate" },
      labels: { cost: "Cost", tests: "Tests a year" },
      plans: [
        { name: "Another provider's annual test", costPercent: 100, cost: "Full price", tests: 1, ours: false },
        {
          name: "Our monthly testing",
          costPercent: 50,
          cost: "About {company.figures.testPrice}%",
          tests: 12,
          ours: true,
        },
      ],
    },
    {
      id: "related",
      type: "related",
      hidden: false,
      prefers: "paper",
      services: ["vulnerability-management", "security-operations-center", "compliance-risk-management"],
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "A quote starts with two numbers",
      text: "Count your external and internal IP addresses. We review each request within 2 business days.",
      actions: [
        { label: "Download Quote Form", href: "/forms/penetration-testing-quote-request.html", opens: "new-tab" },
        { label: "Schedule Consultation", href: "/contact", opens: "meeting-times" },
      ],
    },
  ],
} satisfies PageDocument;
