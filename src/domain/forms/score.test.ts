import { expect, test } from "vitest";
import { checkAnswers } from "./check-answers";
import { scored } from "./score";

const choice = (id, points, more = {}) => ({ id, label: id, points, ...more });
const questions = [
  {
    id: "backups",
    type: "choice",
    label: "Backups",
    choices: [choice("yes", 2), choice("no", 0, { advice: "Start one." })],
  },
  {
    id: "kept",
    type: "choices",
    label: "Kept",
    showIf: { question: "backups", is: "yes" },
    choices: [choice("offline", 2), choice("away", 1), choice("none", 0, { alone: true })],
  },
];
const bands = [
  { from: 0, title: "Starting" },
  { from: 5, title: "Ready" },
  { from: 3, title: "Under way" },
];
const score = (given) => scored(questions, bands, checkAnswers(questions, given).answers);

test.for([
  [{ backups: "yes", kept: ["offline", "away"] }, 5, 5, "Ready"],
  [{ backups: "yes", kept: ["away"] }, 3, 5, "Under way"],
  [{ backups: "yes" }, 2, 5, "Starting"],
  [{ backups: "no", kept: ["offline"] }, 0, 2, "Starting"],
])("%j scores %i of the %i that were asked", ([given, points, outOf, title]) => {
  expect(score(given)).toMatchObject({ score: points, outOf, band: { title } });
});

test("only an answer short of full marks is weak, and carries its advice", () => {
  expect(score({ backups: "no" }).answers[0].weak).toEqual({ points: 0, outOf: 2, advice: "Start one." });
  expect(score({ backups: "yes", kept: ["away"] }).answers.map(({ weak }) => weak)).toEqual([
    undefined,
    { points: 1, outOf: 3 },
  ]);
});

test("a form without points has no score", () => {
  expect(scored([{ id: "name", type: "text", label: "Name" }], bands, [])).toEqual({ answers: [] });
});
