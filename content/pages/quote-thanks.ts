import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "penetration-testing-thank-you",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "Thank You for Your Quote Request",
    description:
      "We have your penetration testing quote request. See what happens next, how we test, and how to reach us in the meantime.",
    keywords: ["penetration testing quote", "penetration testing proposal", "penetration testing methodology"],
    scene: "mailbox",
  },

  hero: {
    eyebrow: "Request received",
    title: "Thank You for Your Quote Request!",
    lead: "We have received your request, and our security experts will review it.",
  },

  sections: [
    {
      id: "receipt",
      type: "quote-receipt",
      hidden: false,
      noRequest: {
        question: "Not sent a request yet?",
        action: { label: "Go to the quote form", href: "/penetration-testing-quote" },
      },
      reference: "Your reference",
    },
    {
      id: "next-steps",
      type: "steps",
      hidden: false,
      prefers: "paper",
      eyebrow: "Next steps",
      title: "What Happens Next?",
      intro: "You have nothing to prepare. If an answer leaves us unsure, we will call the number you gave us.",
      items: [
        {
          title: "Review & Analysis",
          description: "Our team analyzes your network and compliance needs within 2 business days.",
        },
        {
          title: "Custom Proposal",
          description:
            "You receive a detailed proposal with the timeline and methodology. Testing starts only once you have approved it in writing.",
        },
      ],
      layout: "heading-beside",
    },
    {
      id: "method",
      type: "method",
      hidden: false,
      prefers: "white",
      eyebrow: "While you wait",
      title: "About Our Penetration Testing Services",
      methodology: {
        title: "Our Methodology",
        items: [
          {
            title: "Reconnaissance",
            description: "We list the hosts, services and accounts that an outsider can find.",
          },
          {
            title: "Vulnerability Assessment",
            description: "Each is checked for missing patches and unsafe settings.",
          },
          {
            title: "Exploitation",
            description: "Within the agreed rules, we try the weak points to see which give way.",
          },
          { title: "Reporting", description: "You get the evidence and the fix for each finding, worst first." },
        ],
      },
      tested: {
        title: "What We Test",
        items: [
          "Network infrastructure and firewalls",
          "Web applications and databases",
          "Wireless networks and access points",
          "Social engineering vulnerabilities",
        ],
      },
      whyChoose: {
        title: "Why Choose {company.name}?",
        intro:
          "Our reports are written to support compliance with NIST, CMMC, HIPAA and other standards, so one document serves your auditor and your technicians. And because we run networks as well as test them, each fix is one we would be willing to make ourselves.",
      },
    },
    {
      id: "assistance",
      type: "contact-details",
      hidden: false,
      prefers: "paper",
      title: "Need Immediate Assistance?",
      intro: "If a deadline is close or something has changed, tell us now and we will add it to your request.",
      buttons: [
        { label: "Learn More About Our Services", href: "/services/penetration-testing" },
        { label: "Schedule a Consultation", href: "/contact", opens: "meeting-times" },
      ],
    },
  ],
} satisfies PageDocument;
