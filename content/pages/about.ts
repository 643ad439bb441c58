import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "about",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "About Us",
    description:
      "Who we are and how we work: a {company.address.city} firm with over {company.figures.years} years of experience in networks, cybersecurity, cameras and doors for Florida organizations.",
    keywords: ["Florida IT company", "technology consulting", "security integrator", "managed service provider"],
    scene: "harbor",
  },

  hero: {
    eyebrow: "About {company.name}",
    title: "We keep Florida's offices and schools running and secure.",
    lead: "For over {company.figures.years} years we have built and looked after networks, cameras and door systems for agencies, schools and businesses, and prepared them for outages, intruders and hurricanes.",
    actions: [{ label: "Get in Touch", href: "/contact" }],
  },

  sections: [
    {
      id: "overview",
      type: "profile",
      hidden: false,
      prefers: "white",
      eyebrow: "Overview",
      title: "Computers, cameras and locks now share one network",
      body: "Computers, cameras and locks used to come from three contractors who never had to meet. Today the door reader draws its power from a network switch, the video recorder is a server that needs patches, and one stolen password can open all of them.\n\n{company.name} is organized around that fact. Our installers, network engineers and security analysts work from the same drawings and the same ticket queue. The camera goes on its own network segment the day it is mounted, because our own analysts will be monitoring it.\n\nWe work best with organizations that have several buildings, a small IT staff and someone to answer to: a commission, a school board, an auditor or an insurer.",
      facts: [
        { label: "Based in", value: "{company.address.city}, {company.address.state}" },
        { label: "Experience", value: "Over {company.figures.years} years" },
        { label: "Clients", value: "Agencies, schools, businesses and non-profits" },
        { label: "Support and monitoring", value: "{company.figures.supportHours}" },
      ],
    },
    {
      id: "values",
      type: "values",
      hidden: false,
      prefers: "paper",
      eyebrow: "Core values",
      title: "Four values, and the records that show we keep them",
      intro: "Each one comes with a document that you can ask to see.",
      proofLabel: "Ask to see",
      items: [
        {
          title: "Innovation",
          description:
            "We test a new product ourselves, then pilot it in one of your rooms before installing it in the rest.",
          proof: "The pilot's results, and the plan for backing it out.",
        },
        {
          title: "Integrity",
          description:
            "If the switch you own has three good years left, we say so. If we caused the outage, we say that too.",
          proof: "The part of the proposal that lists what you should keep.",
        },
        {
          title: "Excellence in Service Delivery",
          description:
            "A job is finished when an engineer who has never seen your building could service it from our notes.",
          proof: "The labels, test results and as-built drawings from your last project.",
        },
        {
          title: "Commitment to Client Success",
          description:
            "Closing the same ticket every Monday is a failure, however quickly we close it. We go after the cause.",
          proof: "Your repeat problems, and what was done to retire each one.",
        },
      ],
    },
    {
      id: "purpose",
      type: "purpose",
      hidden: false,
      prefers: "ink",
    },
    {
      id: "competencies",
      type: "service-links",
      hidden: false,
      prefers: "white",
      eyebrow: "Core competencies",
      title: "Our specialties, under one project lead",
      intro: "These systems depend on each other, so we design and support them together.",
      scene: "building-cutaway",
      items: [
        {
          slug: "network-cabling",
          icon: "Cable",
          title: "Cabling and wireless",
          description: "Copper, fiber and Wi-Fi, tested and labeled.",
        },
        {
          slug: "managed-it",
          icon: "Server",
          title: "Managed IT",
          description: "Servers, networks, backups and a help desk.",
        },
        {
          slug: "cybersecurity",
          icon: "ShieldCheck",
          title: "Cybersecurity",
          description: "Penetration tests, monitoring and incident response.",
        },
        {
          slug: "camera-surveillance",
          icon: "Cctv",
          title: "Physical security",
          description: "Cameras and badge readers, with a record of each entry.",
        },
        {
          slug: "audio-visual",
          icon: "Presentation",
          title: "Audio visual",
          description: "Sound, displays and streaming for chambers and classrooms.",
        },
        {
          slug: "workflow-automation",
          icon: "Workflow",
          title: "Workflow automation",
          description: "Online forms and approvals that you can track.",
        },
      ],
      layout: "text-right",
    },
    {
      id: "call",
      type: "shared-call",
      hidden: false,
    },
  ],
} satisfies PageDocument;
