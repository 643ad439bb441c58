import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "industries",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "Industries: Government, Education, Commercial and Non-Profit",
    description:
      "IT and security planned around public records law, the school calendar, the insurance renewal and the grant budget, for organizations across Florida.",
    keywords: ["government IT services", "school IT support", "commercial IT security", "non-profit IT", "Florida"],
    scene: "main-street",
  },

  hero: {
    eyebrow: "Industries",
    title: "IT and security planned for your sector's rules.",
    lead: "Agencies have statutes to follow, schools have testing dates, businesses have insurers and non-profits have grant terms. We learn your requirements before we design anything.",
    actions: [{ label: "Talk to an Engineer", href: "/contact" }],
  },

  sections: [
    {
      id: "industries",
      type: "jump-links",
      hidden: false,
      prefers: "ink",
      label: "Industries on this page",
      items: [
        { label: "Government", href: "#government" },
        { label: "Education", href: "#education" },
        { label: "Commercial", href: "#commercial" },
        { label: "Non-Profit", href: "#non-profit" },
      ],
    },
    {
      id: "government",
      type: "departments",
      hidden: false,
      prefers: "white",
      eyebrow: "Government",
      title: "Keep permits, billing and public safety online",
      intro:
        "When the permit system is down, construction stops. We work with federal, state and local agencies to keep each department running, and to stop an outage or attack in one from spreading to the next.",
      scene: "government",
      features: [
        "Changes scheduled around meetings, billing runs and elections",
        "Estimates in time for your budget workshop",
        "A recovery plan settled before hurricane season",
      ],
      actions: [{ label: "Discuss Your Agency", href: "/contact" }],
      departments: {
        title: "One agency, four kinds of network",
        items: [
          {
            title: "Clerk",
            description:
              "Email, minutes and video kept for their retention period, and searchable when a request arrives.",
          },
          {
            title: "Finance",
            description:
              "Card payments on their own segment, and a second check before a vendor's bank details change.",
          },
          {
            title: "Public safety",
            description:
              "Criminal justice systems walled off from city hall, with multi-factor sign-in in the patrol car.",
          },
          {
            title: "Utilities",
            description: "Pumps and plant controls off the office network, with vendor access opened by request.",
          },
        ],
      },
    },
    {
      id: "education",
      type: "school-year",
      hidden: false,
      prefers: "paper",
      eyebrow: "Education",
      title: "School networks sized for a laptop on every desk",
      intro:
        "In a charter, public or private school, one technician may be looking after a laptop for every child. We size the network for the busiest period of the year, and do installation work when students are out of the halls.",
      scene: "education",
      features: [
        "Separate networks for students, staff, guests and cameras",
        "One visitor entrance, released from the front desk",
        "Student records and video open only to staff who need them",
      ],
      actions: [{ label: "Plan Your School Year", href: "/contact" }],
      example: {
        title: "Our year, on a school's calendar",
        note: "A typical plan. Yours follows your own calendar and testing dates.",
        items: [
          { title: "Extra help desk coverage", from: "Aug", to: "Sep" },
          { title: "Surveys and security tests", from: "Oct", to: "Dec" },
          { title: "Designs, quotes and budget", from: "Jan", to: "Mar" },
          { title: "No changes during testing", from: "Apr", to: "May" },
          { title: "Cabling and cutovers", from: "Jun", to: "Jul" },
        ],
      },
    },
    {
      id: "commercial",
      type: "insurer-questions",
      hidden: false,
      prefers: "ink",
      eyebrow: "Commercial",
      title: "The same network and security at every location",
      intro:
        "Growing companies collect a different router, alarm panel and password at every address. We write one standard for your offices, clinics, plants or stores, then bring each site up to it as leases and warranties come due.",
      scene: "commercial",
      features: [
        "A second internet line that takes over by itself",
        "One step that ends a departing employee's logins and badge",
        "New sites cabled and tested before the furniture arrives",
      ],
      actions: [{ label: "Review Your Locations", href: "/contact" }],
      questions: {
        title: "What your cyber insurer will ask, and what you will attach",
        items: [
          {
            title: "Is multi-factor sign-in on for everyone?",
            description: "An export of every account, with each exception explained.",
          },
          {
            title: "Could you restore from backup?",
            description: "The date, duration and result of the last restore test.",
          },
          {
            title: "Who reads your alerts at night?",
            description: "The escalation list, and last month's response times.",
          },
        ],
      },
    },
    {
      id: "non-profit",
      type: "picture-card",
      hidden: false,
      prefers: "paper",
      eyebrow: "Non-Profit",
      title: "IT that fits a grant budget",
      intro:
        "We start with the donated and discounted licenses you qualify for, protect donor and client files first, and split the rest into phases that a single grant can cover.",
      scene: "non-profit",
      features: ["Volunteer accounts that expire on their own", "Costs itemized for funders' reports"],
      actions: [{ label: "Tell Us Your Budget", href: "/contact" }],
    },
    {
      id: "benefits",
      type: "points",
      hidden: false,
      prefers: "white",
      eyebrow: "For every client",
      title: "Benefits Across All Industries",
      items: [
        {
          icon: "PiggyBank",
          title: "Cost Efficiency",
          description:
            "Overlapping contracts and unused licenses go first. Clients cut IT costs by up to {company.figures.itSavings}%.",
        },
        {
          icon: "ShieldCheck",
          title: "Enhanced Security",
          description: "A forced door and a strange login reach the same analyst, who can see that they are one event.",
        },
        {
          icon: "Timer",
          title: "Improved Efficiency",
          description:
            "A new hire's laptop, accounts and badge come from one request and are ready on the first morning.",
        },
        {
          icon: "ClipboardCheck",
          title: "Regulatory Compliance",
          description: "Evidence is filed as the work is done, so an audit starts with a folder that is already full.",
        },
        {
          icon: "Expand",
          title: "Scalability",
          description:
            "Racks, conduit and address plans leave room for the next wing, so growing does not mean redoing.",
        },
        {
          icon: "Headset",
          title: "Expert Support",
          description:
            "The engineer who picks up, on any day of the year, has your site's drawings and its ticket history.",
        },
      ],
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Which day can you least afford to be down?",
      text: "Name it, and we will walk through what would have to fail and what would stop it.",
      actions: [{ label: "Schedule a Consultation", href: "/contact", opens: "meeting-times" }],
    },
  ],
} satisfies PageDocument;
