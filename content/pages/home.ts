import type { SpecialPages } from "~/site/schemas";

export default {
  address: "",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "Managed IT, Cybersecurity and Physical Security in Florida",
    description:
      "One Florida team for managed IT, penetration testing, security monitoring, cameras, access control and cabling, serving governments, schools and businesses.",
    keywords: ["managed IT Florida", "cybersecurity", "penetration testing", "camera surveillance", "access control"],
    scene: "campus",
  },

  hero: {
    eyebrow: "Managed IT · Cyber · Physical security",
    title: "One team for every network, door and camera you run.",
    lead: "We build, watch and test the systems that Florida's agencies, schools and businesses depend on.",
    actions: [
      { label: "Explore Our Solutions", href: "/services" },
      { label: "Contact Us", href: "/contact" },
    ],
  },

  sections: [
    {
      id: "figures",
      type: "figures",
      hidden: false,
      prefers: "ink",
      items: [
        { value: "{company.figures.years}+ years", label: "of experience" },
        { value: "Under {company.figures.responseMinutes} min", label: "average critical-incident response" },
        { value: "{company.figures.supportHours}", label: "support and monitoring" },
        { value: "Up to {company.figures.itSavings}%", label: "lower IT cost" },
      ],
    },
    {
      id: "clients",
      type: "client-kinds",
      hidden: false,
      prefers: "white",
      title: "Trusted by",
      items: [
        { label: "A Florida county", icon: "MapPinned" },
        { label: "Charter schools", icon: "School" },
        { label: "Local government agencies", icon: "Landmark" },
        { label: "Educational institutions", icon: "Library" },
      ],
    },
    {
      id: "services",
      type: "service-cards",
      hidden: false,
      prefers: "paper",
      eyebrow: "Services",
      title: "IT, security and cabling from one contractor",
      intro: "Take one service or all of them. Either way, one number reaches the people who know your site.",
      list: "chosen here",
      chosen: [
        "managed-it",
        "cybersecurity",
        "camera-surveillance",
        "workflow-automation",
        "network-cabling",
        "audio-visual",
      ],
    },
    {
      id: "industries",
      type: "industry-cards",
      hidden: false,
      prefers: "ink",
      eyebrow: "Industries",
      title: "Built around your rules and your calendar",
      intro:
        "We plan around public records law for agencies, testing dates for schools and insurers' requirements for businesses.",
    },
    {
      id: "reasons",
      type: "points",
      hidden: false,
      prefers: "white",
      eyebrow: "Why choose us",
      title: "One firm is responsible, wherever the fault is",
      intro:
        "When video stops, the cause could be the camera, the cable, the switch or the firewall. We look after all four, so the ticket stays with us until the picture is back.",
      items: [
        {
          icon: "PhoneCall",
          title: "An engineer answers, at any hour",
          description:
            "Critical incidents get a response in under {company.figures.responseMinutes} minutes on average, from someone with your network diagram open.",
        },
        {
          icon: "Repeat",
          title: "A new test every month",
          description:
            "Our penetration tests cost about half of what other providers charge, and repeat each month at no additional cost.",
        },
        {
          icon: "Wrench",
          title: "We install what we design",
          description:
            "The people who draw the plan also pull the cable and mount the readers, so the drawing matches the building.",
        },
        {
          icon: "FileText",
          title: "You own the records and licenses",
          description:
            "Diagrams, passwords, licenses and test results are in your name, and you hold a current copy of each.",
        },
      ],
      layout: "heading-beside",
      columns: "1",
    },
    {
      id: "story",
      type: "picture",
      hidden: false,
      prefers: "paper",
      eyebrow: "Success story",
      title: "A Florida charter school network, run as one campus",
      intro:
        "Each school had its own aging network, its own cameras and its own number to call. We brought them under one design and one help desk, without closing a classroom.",
      scene: "school-network",
      layout: "text-right",
      features: [
        "One monitored network across every campus",
        "Cameras and doors managed from one console",
        "One help desk for teachers and front offices",
      ],
      actions: [{ label: "Read the Case Study", href: "/case-studies" }],
    },
    {
      id: "call",
      type: "shared-call",
      hidden: false,
    },
  ],
} satisfies SpecialPages["page.home"];
