import { type AnswerRow, answersOf, inRole } from "~/domain/leads/answers";
import type { Lead } from "~/domain/leads/lead";

/** A lead's answers by where they are shown. The name and organization are left to the heading. */
export function splitAnswers(lead: Lead): { reach: AnswerRow[]; needs: AnswerRow[]; freeText?: AnswerRow } {
  const answers = answersOf(lead);
  const freeText = inRole(answers, "message");
  const title = answers.find(({ id }) => lead.kind === "quote" && id === "contactTitle");
  const reach = [title, inRole(answers, "email"), inRole(answers, "phone")].flatMap((answer) => answer ?? []);
  const placed = [inRole(answers, "name"), inRole(answers, "organization"), freeText, ...reach];
  return { reach, needs: answers.filter((answer) => !placed.includes(answer)), freeText };
}
