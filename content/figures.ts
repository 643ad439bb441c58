import type { Documents } from "~/site/schemas";

/** Pages write these as `{company.figures.years}` and the like. */
export default {
  years: "20",
  supportHours: "24/7/365",
  responseMinutes: "15",
  itSavings: "40",
  testPrice: "50",
  fewerAttacks: "70",
  malwareStopped: "99",
} satisfies Documents["figures"];
