import { expect, test } from "vitest";
import { checkAnswers } from "./check-answers";

const choices = [
  { id: "a", label: "Lunch" },
  { id: "b", label: "Dinner" },
];
const one = (type, typed, more = {}) =>
  checkAnswers([{ id: "q", type, label: "Meal", choices, ...more }], { q: typed });

test.for([
  ["number", " 1,250.5 ", 1250.5, "1250.5"],
  ["number", "", null, ""],
  ["date", "2028-02-29", "2028-02-29", "2028-02-29"],
  ["choice", " A", "a", "Lunch"],
  ["choices", ["b", "a", "B"], ["b", "a"], "Dinner, Lunch"],
  ["tick", true, true, "Yes"],
  ["tick", undefined, false, "No"],
])("a %s takes %j", ([type, typed, value, text]) => {
  expect(one(type, typed).errors).toEqual({});
  expect(one(type, typed).answers).toMatchObject([{ label: "Meal", value, text }]);
});

test.for([
  ["number", "12 or so", "Please enter a number, such as 12 or 1,250.5."],
  ["date", "2027-02-29", "Please enter a day, such as 2027-01-31."],
  ["choice", "c", "Meal must be one of: a, b."],
  ["choices", [], "Please choose at least one."],
  ["tick", false, "Please tick this to go on."],
  ["files", [], "Please add a file."],
  ["text", " ", "Meal is required."],
])("a required %s refuses %j", ([type, typed, message]) => {
  expect(one(type, typed, { required: true }).errors).toEqual({ q: message });
});

test("a question that is not shown is neither required nor stored, nor is one that depends on it", () => {
  const questions = [
    { id: "stays", type: "tick", label: "Stays" },
    { id: "meal", type: "choice", label: "Meal", choices, required: true, showIf: { question: "stays", is: true } },
    { id: "diet", type: "text", label: "Diet", required: true, showIf: { question: "meal", is: "b" } },
    { id: "old", type: "text", label: "Old", hidden: true },
  ];
  expect(checkAnswers(questions, { meal: "b", old: "Typed" })).toEqual({
    answers: [expect.objectContaining({ id: "stays" })],
    errors: {},
  });
  expect(checkAnswers(questions, { stays: true, meal: "b" }).errors).toEqual({ diet: "Diet is required." });
});

test("where email and phone are both optional, one of them is needed", () => {
  const questions = [
    { id: "mail", type: "email", label: "Email" },
    { id: "tel", type: "phone", label: "Phone" },
  ];
  expect(checkAnswers(questions, { tel: "555" }).errors).toEqual({
    mail: "Please give an email address or a whole phone number.",
  });
  expect(checkAnswers(questions, { tel: "727 555 0100" }).errors).toEqual({});
  expect(checkAnswers(questions, { mail: "pat@example.com" }).errors).toEqual({});
});
