import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "terms",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "Terms of Service",
    description:
      "The terms for using this website and its documents, including what you may copy, the limits of our liability and Florida governing law.",
    keywords: ["terms of service", "website terms", "use license", "Florida governing law"],
    scene: "compliance-risk-management",
  },

  hero: {
    eyebrow: "Legal",
    title: "Terms of Service",
    lead: "These terms cover this website and its downloads. Work that we do for a client is covered by a signed agreement.",
  },

  sections: [
    {
      id: "policy",
      type: "policy",
      hidden: false,
      updated: "May 18, 2025",
      items: [
        {
          anchor: "acceptance-of-terms",
          title: "Acceptance of terms",
          text: [
            'This website is operated by {company.name} ("we"). By using it, you agree to these terms, for yourself and for any organization you have authority to act for. If you do not agree, please do not use the site.',
          ],
        },
        {
          anchor: "use-license",
          title: "Use license",
          text: [
            "You may read, print and share our pages and documents to evaluate our services or inform your organization. That includes placing the capability statement and quote form in a procurement file, and disclosing them as public records law requires. You may not:",
            "- Sell our material, or publish it as your own\n- Alter a document and present it as ours\n- Send forms in another person's name, or in bulk\n- Disrupt the site, or try to enter its staff area without permission",
            "This license ends if you break these terms. If you notice a security flaw in the site, please report it to {company.securityEmail}.",
          ],
        },
        {
          anchor: "disclaimer",
          title: "Disclaimer",
          text: [
            'The site is provided "as is." To the extent the law allows, we disclaim all warranties, express or implied, including merchantability, fitness for a particular purpose and non-infringement.',
            "Our articles and summaries of statutes and frameworks are general information. They are not legal advice or an assessment of your systems.",
          ],
        },
        {
          anchor: "limitations-of-liability",
          title: "Limitations of liability",
          text: [
            "To the extent the law allows, we and our suppliers are not liable for damages that arise from using this site or being unable to use it, including lost data, lost profit and interrupted business, even if we were told they were possible. Nothing here limits a liability that cannot lawfully be limited.",
          ],
        },
        {
          anchor: "accuracy-of-materials",
          title: "Accuracy of materials",
          text: [
            "Laws, standards and products change, and a page may contain errors or fall out of date. Figures about our own work are not a guarantee of your results. Sample findings, timelines and cost tables that are labeled as examples are illustrations and describe no client.",
          ],
        },
        {
          anchor: "links-to-other-sites",
          title: "Links to other sites",
          text: [
            "We link to outside sites so that you can check our sources. We do not control them, a link is not an endorsement, and their own terms and privacy policies apply once you follow it.",
          ],
        },
        {
          anchor: "modifications",
          title: "Modifications",
          text: [
            "We may revise these terms by posting a new version here with a new date. A revision applies to your use of the site from that date on, and does not change any agreement you have signed with us.",
          ],
        },
        {
          anchor: "governing-law",
          title: "Governing law",
          text: [
            "These terms are governed by the laws of the State of Florida, without regard to its conflict-of-law rules. Disputes about them will be heard in the state or federal courts located in Florida.",
          ],
        },
        {
          anchor: "intellectual-property",
          title: "Intellectual property",
          text: [
            "The text, drawings, name and logo on this site belong to us or our licensors. Other product and organization names belong to their owners. Open-source software, typefaces, icons and map data used by the site remain under their own licenses.",
          ],
        },
        {
          anchor: "services",
          title: "Services",
          text: [
            "A description of a service on this site is not an offer, and sending a form does not create a contract. Scope, price and response times are set in a written agreement, which prevails over these terms.",
            "A quote request does not authorize testing. We test a network only after its owner has approved the scope and dates in writing.",
          ],
        },
        {
          anchor: "contact",
          title: "Contact",
          text: ["Send legal notices and questions about these terms to:", { email: "{company.legalEmail}" }],
        },
      ],
    },
  ],
} satisfies PageDocument;
