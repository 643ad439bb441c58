import { expect, test } from "vitest";
import { contactFields, quoteFields } from "../../../test/support/client";
import { documentSources } from "../../../test/support/sites";
import { checkAnswers } from "../forms/check-answers";
import { answersOf } from "./answers";

function answer({ kind, ...fields }, heading) {
  // A program may send the text without the tick that shows its field.
  const questions = documentSources[`form.${kind}`].questions.map((question) => ({ ...question, showIf: undefined }));
  const { answers } = checkAnswers(questions, fields);
  return answersOf({ form: kind, answers }).find(({ label }) => label === heading).value;
}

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
