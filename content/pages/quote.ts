import type { SpecialPages } from "~/site/schemas";

export default {
  address: "penetration-testing-quote",

  placement: { type: "page", footer: "no", search: "yes" },

  meta: {
    title: "Request a Penetration Testing Quote",
    description:
      "Give us your network's size, IP counts and compliance needs. We review them within 2 business days and propose a scope, timeline and price for your test.",
    keywords: ["penetration testing quote", "pentest cost", "network penetration test Florida", "compliance testing"],
    scene: "penetration-testing",
  },

  hero: {
    eyebrow: "Penetration testing",
    title: "Request a quote sized to your network.",
    lead: "Tell us how much there is to test and which rules you answer to. We review every request within 2 business days.",
  },

  sections: [
    {
      id: "quote",
      type: "form",
      form: "quote",
      hidden: false,
      title: "What your proposal covers",
      features: [
        "The addresses in scope, and those left alone",
        "The method, phase by phase",
        "Testing dates and hours that suit your operations",
        "How the report supports your compliance needs",
        "The price, in a form that purchasing can use",
      ],
      offer: {
        title: "Need to pass it around first?",
        text: "The printable version asks the same questions. Fill it in on screen or on paper.",
        actions: [
          { label: "Open Printable Form", href: "/forms/penetration-testing-quote-request.html", opens: "new-tab" },
        ],
      },
    },
    {
      id: "figures",
      type: "figures",
      hidden: false,
      prefers: "white",
      items: [
        { value: "About {company.figures.testPrice}%", label: "of the cost of other providers" },
        { value: "Monthly", label: "testing at no additional cost" },
        { value: "Within days", label: "from test to report" },
      ],
    },
  ],

  printable: {
    title: "Penetration Testing Quote Request",
    intro: "Fill this in on screen or on paper. Fields marked * are required, and estimates are fine.",
    onlineLink: "Send this request online instead",
    printButton: "Print or Save as PDF",
    sendTitle: "Where to send it",
    byEmail: "Email a PDF or scan to",
    byPost: "or mail it to {company.name}, {company.postalAddress}.",
    byPhone: "Questions? Call",
    online: "You can also ask online at",
    promise: "We review every request within 2 business days. Nothing is tested without your written authorization.",
  },
} satisfies SpecialPages["page.quote"];
