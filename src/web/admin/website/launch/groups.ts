import type { GroupName } from "~/site/claims/claim";

export const groups: Record<GroupName, { title: string; advice: string }> = {
  details: { title: "Your Details", advice: "The site comes with samples." },
  figures: {
    title: "Your Figures",
    advice: "No outside source supports these. Confirm those that your records bear out.",
  },
  clients: {
    title: "Clients and Certificates",
    advice: "These are samples, taken from nobody's records. Remove what is not true of your firm.",
  },
  promises: {
    title: "Promises and Services",
    advice: "A client could hold you to these. Have whoever runs each service read its page.",
  },
  articles: {
    title: "Sample Articles",
    advice: "Each is signed by a team and makes an offer. Readers may take its assumed prices for yours.",
  },
  counsel: { title: "For Your Lawyer", advice: "No lawyer has reviewed these." },
  server: { title: "The Server", advice: "These tick themselves. Most are for whoever runs the server." },
};
