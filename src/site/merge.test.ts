import fc from "fast-check";
import { expect, test } from "vitest";
import { merge } from "./merge";

const [a, b, c] = ["a", "b", "c"].map((id) => ({ id, text: "Words", hidden: false }));
const [one, two] = ["One", "Two"].map((title) => ({ title, text: `About ${title}`, icon: "lock" }));

test.each([
  ["two fields", { x: 1, y: 1 }, { x: 2, y: 1 }, { x: 1 }, { x: 2 }],
  ["a move and an edit", [a, b], [b, a], [{ ...a, text: "New" }, b], [b, { ...a, text: "New" }]],
  ["two fields of an entry", [a], [{ ...a, hidden: true }], [{ ...a, text: "" }], [{ ...a, hidden: true, text: "" }]],
  ["a removal and an addition", [a, b], [b], [a, b, c], [b, c]],
  ["the same addition", [a], [a, b], [c, a, b], [c, a, b]],
  [
    "a move and an edit, without ids",
    [one, two],
    [two, one],
    [{ ...one, icon: "key" }, two],
    [two, { ...one, icon: "key" }],
  ],
  [
    "an edit after a removal, without ids",
    [one, two],
    [{ ...two, text: "" }],
    [one, { ...two, icon: "key" }],
    [{ ...two, text: "", icon: "key" }],
  ],
  ["two lines", ["x", "y"], ["x!", "y"], ["x", "y!"], ["x!", "y!"]],
  ["undoing a removal after typing", ["y"], ["y, typed since"], ["x", "y"], ["x", "y, typed since"]],
  ["undoing the removal of the last entry", undefined, ["new"], ["old"], ["new", "old"]],
])("%s need no choice", (_name, base, mine, theirs, merged) => {
  for (const winner of ["mine", "theirs"] as const) expect(merge(base, mine, theirs, winner)).toEqual(merged);
});

test.each([
  ["one field", { x: 1 }, { x: 2 }, { x: 3 }],
  ["a removal of what was edited", [a, b], [b], [{ ...a, text: "New" }, b]],
  ["two orders", [a, b, c], [b, a, c], [a, c, b]],
])("%s goes to the winner", (_name, base, mine, theirs) => {
  expect([merge(base, mine, theirs, "mine"), merge(base, mine, theirs, "theirs")]).toEqual([mine, theirs]);
});

test("an entry is there once, unless one side removed it", () => {
  const ids = fc.shuffledSubarray([..."abcdefg"]);
  const entries = (list) => list.map((id) => ({ id }));
  const holds = (base, mine, theirs) => {
    const isKept = (id) => !base.includes(id) || (mine.includes(id) && theirs.includes(id));
    const merged = merge(entries(base), entries(mine), entries(theirs), "mine").map(({ id }) => id);
    expect(merged.sort()).toEqual([...new Set([...mine, ...theirs])].filter(isKept).sort());
  };
  fc.assert(fc.property(ids, ids, ids, holds), { seed: 18, numRuns: 500 });
});
