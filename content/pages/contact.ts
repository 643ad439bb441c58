import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "contact",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "Contact Us",
    description:
      "Call, email or write to our team in {company.address.city} about managed IT, cybersecurity, cameras, access control or cabling anywhere in Florida.",
    keywords: [
      "contact",
      "IT consultation Florida",
      "cybersecurity consultation",
      "{company.address.city} IT services",
    ],
    scene: "help-desk",
  },

  hero: {
    eyebrow: "Contact",
    title: "Tell us what you need. An engineer will answer.",
    lead: "A failing switch, an audit date or a whole new campus: describe it, send a floor plan or pick a time to talk.",
  },

  sections: [
    {
      id: "contact",
      type: "form",
      form: "contact",
      hidden: false,
      title: "Reach us directly",
      text: "If systems are down or you suspect an intruder, call instead of writing. Clients reach support at any hour.",
      details: "all",
      offer: {
        title: "Pricing a penetration test?",
        text: "The quote form asks for the few numbers we need, which saves you a round of email.",
        actions: [{ label: "Request a Quote", href: "/penetration-testing-quote" }],
      },
      call: "Call",
    },
    {
      id: "map",
      type: "map",
      hidden: false,
      prefers: "white",
      eyebrow: "Where we work",
      title: "Serving Clients Throughout Florida",
      intro:
        "Monitoring and the help desk reach you wherever you are. For surveys, installations and repairs, our engineers travel from {company.address.city} to your site, from the Panhandle to the Keys.",
      mapLink: "Open in OpenStreetMap",
      mapButton: "Show street map",
      caption:
        "Boundaries: U.S. Census Bureau, through us-atlas. The street map loads from OpenStreetMap when you ask.",
    },
  ],
} satisfies PageDocument;
