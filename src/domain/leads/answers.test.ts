import { expect, test } from "vitest";
import { contactFields, quoteFields } from "../../../test/support/client";
import { answersOf } from "./answers";

const answer = (lead, heading) => answersOf(lead).find(({ label }) => label === heading).value;

test.each([
  [["none", "hipaa"], "CJIS", "None, HIPAA, CJIS"],
  [["other", "nist"], "CJIS", "Other (CJIS), NIST"],
  [["hipaa", "other"], "", "HIPAA, Other"],
])("compliance %j with %j reads %j", (compliance, complianceOther, words) => {
  expect(answer({ ...quoteFields, kind: "quote", compliance, complianceOther }, "Compliance")).toBe(words);
});

test.each([
  [["Others"], "Network Cabling", "Others (Network Cabling)"],
  [["Workflow Automation"], "Audio Visual", "Workflow Automation, Audio Visual"],
  [["Others"], undefined, "Others"],
])("services %j with %j read %j", (servicesInterested, otherService, words) => {
  const lead = { ...contactFields, kind: "contact", servicesInterested, otherService };
  expect(answer(lead, "Services Interested")).toBe(words);
});
