import { answersOf, type Cell } from "~/domain/leads/answers";
import type { Lead } from "~/domain/leads/lead";

const headline = ["Name", "Contact Name", "Organization", "Company"];
const reach = ["Title", "Email", "Phone"];

/** A lead's answers by where they are shown. The name and organization are left to the heading. */
export function splitAnswers(lead: Lead): { reach: Cell[]; needs: Cell[]; freeText: Cell } {
  const answers = answersOf(lead).filter(({ label }) => !headline.includes(label));
  const freeText = answers.pop() as Cell;
  return {
    reach: answers.filter(({ label }) => reach.includes(label)),
    needs: answers.filter(({ label }) => !reach.includes(label)),
    freeText,
  };
}
