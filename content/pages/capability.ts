import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "capability",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "Capability Statement",
    description:
      "Core competencies, differentiators, past performance and certifications for purchasing offices and prime contractors, online and as a two-page Word document.",
    keywords: ["capability statement", "government IT contractor", "Florida IT vendor", "past performance"],
    scene: "capability",
  },

  hero: {
    eyebrow: "Capability statement",
    title: "IT, cyber and physical security on one contract.",
    lead: "What we do, who we have done it for and how to reach us, set out for purchasing offices and prime contractors.",
    actions: [
      { label: "Download Capability Statement", href: "/downloads/capability-statement.docx", opens: "download" },
    ],
  },

  sections: [
    {
      id: "overview",
      type: "company-overview",
      hidden: false,
      prefers: "white",
      eyebrow: "Company overview",
      title: "Designed, installed and operated by the same firm",
      intro:
        "{company.name} is a technology services firm in {company.address.city} with over {company.figures.years} years of experience. We design, install, monitor and test networks and security systems for federal, state and local government, schools, businesses and non-profits, mainly in Florida. We take on single projects, ongoing operations or a defined share of a larger contract.",
      dataTitle: "Company data",
    },
    {
      id: "competencies",
      type: "points",
      hidden: false,
      prefers: "paper",
      eyebrow: "Core competencies",
      title: "Scopes of work we can bid",
      items: [
        {
          icon: "Server",
          title: "Managed IT",
          description: "Help desk, networks, servers, backup and cloud.",
          service: "managed-it",
        },
        {
          icon: "Crosshair",
          title: "Penetration testing",
          description: "Internal and external tests, and scans in between.",
          service: "penetration-testing",
        },
        {
          icon: "Radar",
          title: "Security operations",
          description: "Log monitoring, endpoint detection and incident response at all hours.",
          service: "security-operations-center",
        },
        {
          icon: "ShieldCheck",
          title: "Compliance and training",
          description: "NIST CSF, CMMC, HIPAA and PCI DSS readiness, and staff awareness programs.",
          service: "compliance-risk-management",
        },
        {
          icon: "Cctv",
          title: "Video and access control",
          description: "Cameras, recording, credentials, door hardware and lockdown.",
          service: "camera-surveillance",
        },
        {
          icon: "Cable",
          title: "Cabling and low voltage",
          description: "Copper, fiber and wireless, tested and drawn as built.",
          service: "network-cabling",
        },
        {
          icon: "Presentation",
          title: "Audio visual",
          description: "Council chambers, classrooms and live streaming.",
          service: "audio-visual",
        },
        {
          icon: "Workflow",
          title: "Workflow automation",
          description: "Electronic forms, approval routing and system integration.",
          service: "workflow-automation",
        },
      ],
      columns: "4",
    },
    {
      id: "differentiators",
      type: "numbered",
      hidden: false,
      prefers: "white",
      eyebrow: "Differentiators",
      title: "Six commitments that set our proposals apart",
      intro: "Any of these can be written into the statement of work.",
      items: [
        {
          title: "One accountable vendor",
          description: "Cable, network, cameras and monitoring share one scope and one project lead.",
        },
        {
          title: "Secured at installation",
          description: "Devices are segmented and default passwords gone before handover.",
        },
        {
          title: "Built for Florida's rules",
          description: "Reporting deadlines and public records duties are written into our procedures.",
        },
        {
          title: "Work in occupied buildings",
          description: "Cutovers are planned around bell schedules and public meetings.",
        },
        { title: "No lock-in", description: "The client holds the licenses, administrator accounts and drawings." },
        {
          title: "Planned for hurricanes",
          description: "Designs state what happens when a site loses power, internet or access.",
        },
      ],
    },
    {
      id: "selling-points",
      type: "points",
      hidden: false,
      prefers: "ink",
      eyebrow: "Unique selling points",
      title: "Terms to compare with any other bid",
      items: [
        {
          stat: "{company.figures.testPrice}%",
          title: "About half the price",
          description: "Our penetration tests, compared with other providers' fees.",
          service: "penetration-testing",
        },
        {
          stat: "Monthly",
          title: "Testing included",
          description: "Tests repeat at no additional cost, with reports within days.",
          service: "penetration-testing",
        },
        {
          stat: "<{company.figures.responseMinutes} min",
          title: "Critical response",
          description: "Our average time to respond to a critical incident.",
        },
        { stat: "24/7", title: "Always staffed", description: "Support and monitoring on all 365 days of the year." },
      ],
      columns: "4",
    },
    {
      id: "past-performance",
      type: "past-work",
      hidden: false,
      prefers: "paper",
      eyebrow: "Past performance",
      title: "Work delivered for public clients",
      intro: "References are available to evaluators on request.",
      items: [
        {
          icon: "MapPinned",
          sector: "County government",
          title: "A Florida county",
          description: "Network security testing and remediation, reported to both IT staff and administrators.",
        },
        {
          icon: "School",
          sector: "K-12 education",
          title: "A Florida charter school network",
          description:
            "Separate campuses moved to one monitored network, one camera and door console and one help desk.",
        },
        {
          icon: "Landmark",
          sector: "Municipal government",
          title: "Local government agencies",
          description:
            "Camera surveillance, access control and meeting room systems, installed while offices stayed open.",
        },
        {
          icon: "Library",
          sector: "Education",
          title: "Educational institutions",
          description: "Structured cabling, wireless coverage and classroom audio visual, delivered between terms.",
        },
      ],
    },
    {
      id: "certifications",
      type: "badges",
      hidden: false,
      prefers: "white",
      eyebrow: "Certifications",
      title: "Certifications we hold",
      intro: "We attach current certificates to each proposal.",
      items: [
        {
          icon: "FileCheck",
          title: "RFP submission process",
          description: "Certification in preparing and submitting public bids.",
        },
        {
          icon: "Cctv",
          title: "Camera security technical professional",
          description: "Vendor certification in video system design and setup.",
        },
        {
          icon: "Leaf",
          title: "Hardware sustainability",
          description: "Vendor certifications in equipment life cycle practice.",
        },
        {
          icon: "ShieldCheck",
          title: "CMMC",
          description: "Cybersecurity Maturity Model Certification, for defense work.",
        },
      ],
    },
    {
      id: "call",
      type: "call",
      hidden: false,
      title: "Add our statement to your vendor file",
      text: "The two-page Word version is ready to attach to a requisition or a teaming agreement.",
      actions: [
        { label: "Download Capability Statement", href: "/downloads/capability-statement.docx", opens: "download" },
        { label: "Contact Us Today", href: "/contact" },
      ],
    },
  ],
} satisfies PageDocument;
