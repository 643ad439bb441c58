import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "how-to-buy",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "How to Buy: Quotes, Bids and Pricing",
    description:
      "For Florida purchasing officers: the ways to engage us, what drives the price of each service, what to put in a request and the documents for your file.",
    keywords: ["IT services RFP Florida", "cybersecurity procurement", "managed IT pricing", "request for quote"],
    scene: "workflow-automation",
  },

  hero: {
    eyebrow: "How to buy",
    title: "Get a quote, or invite us to bid.",
    lead: "For the purchasing officer at an agency, school or business: how to engage us, what sets each price and which documents go in your file.",
    actions: [
      { label: "Send an RFP or Floor Plan", href: "/contact?files=1" },
      { label: "Get the Documents", href: "#documents" },
    ],
  },

  sections: [
    {
      id: "ways",
      type: "cards",
      hidden: false,
      prefers: "paper",
      eyebrow: "Ways to buy",
      title: "Four ways to put us to work",
      intro: "Your own purchasing policy decides which are open to you. Every service can be bought alone.",
      items: [
        {
          icon: "FileCheck",
          title: "Quote and purchase order",
          description: "For one defined job under your bid threshold, such as a penetration test or a cabling run.",
          features: ["You describe the job", "We quote labor, hardware and licenses by line", "You issue the order"],
        },
        {
          icon: "Scale",
          title: "Competitive solicitation",
          description: "For larger work that goes out as an invitation to bid or a request for proposals or quotes.",
          features: ["You send the notice and its due date", "We answer in your format", "You score and award"],
        },
        {
          icon: "CalendarSync",
          title: "Service agreement",
          description: "For work that never finishes, such as the help desk, monitoring or staff training.",
          features: [
            "You count people and systems",
            "We propose a scope and a recurring fee",
            "You budget by the year",
          ],
        },
        {
          icon: "ListOrdered",
          title: "Phased project",
          description: "For cameras, doors or cabling across more buildings than one budget will cover.",
          features: ["You rank the sites", "We price each phase separately", "You order as funds are approved"],
        },
      ],
    },
    {
      id: "rules",
      type: "points",
      hidden: false,
      prefers: "white",
      eyebrow: "Public money",
      title: "Check the rule that fits your office",
      intro:
        "A private business can go straight to a quote. A public buyer should start with these, and more than one may apply.",
      items: [
        {
          icon: "Landmark",
          title: "State agencies",
          description:
            "Above $35,000, Fla. Stat. 287.057 calls for competition unless an exception applies. One is an emergency, declared in writing by the agency's head.",
          source: {
            label: "Fla. Stat. 287.057, as reported by the National Law Review, 2020",
            href: "https://www.natlawreview.com/article/emergency-public-contracting-procedures-part-2-state-florida",
          },
        },
        {
          icon: "BuildingComplex",
          title: "Counties, cities and other public agencies",
          description:
            "When a contractor will act on your behalf, Fla. Stat. 119.0701 has the contract bind it to keep public records and protect exempt ones.",
          source: {
            label: "Fla. Stat. 119.0701 (2025), Florida Senate",
            href: "https://www.flsenate.gov/Laws/Statutes/2025/119.0701",
          },
        },
        {
          icon: "School",
          title: "School districts",
          description:
            "Each school board sets its own purchasing rules under Rule 6A-1.012, which says when to invite bids, request proposals or negotiate.",
          source: {
            label: "Fla. Admin. Code 6A-1.012, as published by Cornell Law School",
            href: "https://www.law.cornell.edu/regulations/florida/Fla-Admin-Code-Ann-R-6A-1-012",
          },
        },
        {
          icon: "BadgeDollarSign",
          title: "Anyone spending a federal grant",
          description:
            "Under 2 CFR 200.216, the grant cannot pay for telecom or video equipment covered by Section 889. Ask every bidder who makes theirs.",
          source: {
            label: "2 CFR 200.216, Code of Federal Regulations",
            href: "https://www.ecfr.gov/current/title-2/subtitle-A/chapter-II/part-200/subpart-C/section-200.216",
          },
        },
      ],
      note: "These are pointers, not legal advice. Thresholds change, so confirm yours with your attorney or purchasing manual.",
      layout: "heading-beside",
      columns: "1",
    },
    {
      id: "prices",
      type: "prices",
      hidden: false,
      prefers: "paper",
      eyebrow: "Pricing",
      title: "What drives the price of each service",
      intro: "Give every bidder the same counts, and the prices that come back can be compared.",
      columns: {
        service: "Service",
        counted: "What we count",
        drivers: "What else moves the price",
        range: "Typical range",
      },
      noRange: "By quote",
      items: [
        {
          service: "managed-it",
          counted: "People and servers",
          drivers: "Whether we are your whole IT department or work beside it",
        },
        {
          service: "penetration-testing",
          counted: "External and internal IP addresses",
          drivers: "Wireless, web application or social engineering tests",
        },
        {
          service: "vulnerability-management",
          counted: "Devices to scan",
          drivers: "Separate networks, and who applies the fixes",
        },
        {
          service: "security-operations-center",
          counted: "Systems that send logs",
          drivers: "How much they log, and how long you must keep it",
        },
        {
          service: "endpoint-protection",
          counted: "Computers and servers",
          drivers: "Older systems, and any product to be removed first",
        },
        {
          service: "compliance-risk-management",
          counted: "Frameworks and systems in scope",
          drivers: "The policies and evidence you already have",
        },
        {
          service: "security-awareness-training",
          counted: "Staff enrolled",
          drivers: "Roles that need lessons of their own",
        },
        {
          service: "camera-surveillance",
          counted: "Cameras and days of footage",
          drivers: "The detail each view needs, poles and cable runs",
        },
        {
          service: "access-control",
          counted: "Doors",
          drivers: "The kind of credential, and the locks and wiring in place",
        },
        { service: "network-cabling", counted: "Drops", drivers: "Cable grade, ceilings and fiber between buildings" },
        { service: "audio-visual", counted: "Rooms", drivers: "Seats, microphones, displays, streaming and captions" },
        {
          service: "workflow-automation",
          counted: "Processes",
          drivers: "Approval steps, and the systems that must be connected",
        },
      ],
    },
    {
      id: "request",
      type: "points",
      hidden: false,
      prefers: "ink",
      eyebrow: "Your request",
      title: "What to put in your request",
      intro: "Estimates are fine. Leave out passwords and network diagrams.",
      items: [
        { title: "The result you need", description: "The audit to pass, the outage to end or the building to open." },
        { title: "Sites and counts", description: "Each address, the counts in the table above and any floor plans." },
        { title: "What is there now", description: "Equipment to keep, licenses you own and when contracts end." },
        { title: "The dates", description: "When questions and bids are due, and when the work must be done." },
        { title: "The funding", description: "The fiscal year, and any grant or E-Rate conditions on the money." },
        { title: "Your terms", description: "Required forms, insurance limits, background checks and how you score." },
      ],
      actions: [{ label: "Send Your Request", href: "/contact?files=1" }],
    },
    {
      id: "documents",
      type: "downloads",
      hidden: false,
      prefers: "white",
      eyebrow: "Documents",
      title: "For the purchasing file",
      items: [
        {
          icon: "FileBadge",
          title: "Capability statement",
          description: "Our competencies, past performance and company data, as a Word file.",
          action: { label: "Download Statement", href: "/downloads/capability-statement.docx", opens: "download" },
        },
        {
          icon: "Printer",
          title: "Printable quote form",
          description: "The penetration test questions on paper, to pass to IT and keep with the requisition.",
          action: {
            label: "Open Printable Form",
            href: "/forms/penetration-testing-quote-request.html",
            opens: "new-tab",
          },
        },
        {
          icon: "FileInput",
          title: "Online quote request",
          description: "The same questions in your browser. We reply with a scope, timeline and price.",
          action: { label: "Request a Pentest Quote", href: "/penetration-testing-quote" },
        },
      ],
    },
    {
      id: "vendor",
      type: "vendor",
      hidden: false,
      prefers: "paper",
      eyebrow: "Vendor details",
      title: "For your vendor setup form",
      insurance: [],
      screeningLabel: "Staff screening",
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Already out to bid?",
      text: "Attach the solicitation and give its due date. If your rules allow contact only through a portal, send us just the public notice.",
      actions: [{ label: "Invite Us to Bid", href: "/contact?files=1" }],
    },
  ],
} satisfies PageDocument;
