import type { Documents } from "~/site/schemas";

export default {
  title: "Proposal",
  scene: "main-street",

  summary: {
    title: "Summary",
    text: "Thank you for considering {company.name}. This proposal sets out what you asked for, what we will do, and what it costs.",
  },

  scope: {
    title: "Your request",
    text: "This proposal rests on what you have told us. If anything is wrong or missing, please say so before you sign.",
  },

  parts: [
    { title: "What we will do", text: "To be confirmed" },
    { title: "Timeline", text: "To be confirmed" },
  ],

  price: {
    title: "Price",
    text: "This price covers the work described above.",
    missing: "To be confirmed",
  },

  acceptance: {
    title: "Acceptance",
    text: "To accept, sign below and send this page back in a reply to our email.",
  },
} satisfies Documents["general-proposal"];
