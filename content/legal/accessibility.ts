import type { PageDocument } from "~/site/schemas/page";

export default {
  address: "accessibility",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "Accessibility Statement",
    description:
      "Our WCAG 2.2 AA target for this website, what has been tested and what has not, and how to report a barrier.",
    keywords: ["accessibility statement", "WCAG 2.2 AA", "keyboard access", "report a barrier"],
    scene: "help-desk",
  },

  hero: {
    eyebrow: "Accessibility",
    title: "Accessibility Statement",
    lead: "What we test on this site, what we have not tested, and who to tell if something gets in your way.",
  },

  sections: [
    {
      id: "policy",
      type: "policy",
      hidden: false,
      items: [
        {
          anchor: "our-target",
          title: "Our target",
          text: [
            "We build this site to meet the Web Content Accessibility Guidelines (WCAG) 2.2 at Level AA. That is a target. The checks below can find many barriers, but they cannot prove that there are none.",
          ],
        },
        {
          anchor: "what-we-test",
          title: "What we test",
          text: [
            "These checks are automated and run in a real browser.",
            {
              caption: "The checks and what each covers",
              columns: ["Check", "What it covers"],
              rows: [
                [
                  "Rule checks with axe",
                  "Every page at phone and desktop widths, and with menus, the navigation drawer, form errors and notifications open.",
                ],
                ["Keyboard only", "The site's navigation, the contact form and the quote request form."],
                ["Small screens and zoom", "Reflow at a width of 320 pixels and at 200% zoom."],
                ["Your settings", "Reduced motion, forced colors, printing, and reading with scripts turned off."],
              ],
            },
          ],
        },
        {
          anchor: "what-we-have-not-tested",
          title: "What we have not tested",
          text: [
            "- The site has not been tested with screen readers.\n- No outside auditor has reviewed it.\n- The embedded map on the contact page comes from OpenStreetMap and is outside our tests. Our address is also given as text.",
          ],
        },
        {
          anchor: "report-a-barrier",
          title: "Report a barrier",
          text: [
            "Tell us which page you were on, what you were trying to do, and which browser or assistive technology you use. If a form or document is the obstacle, we can take your request or give you the information by phone or email.",
            { email: "{company.email}" },
          ],
        },
      ],
    },
  ],
} satisfies PageDocument;
