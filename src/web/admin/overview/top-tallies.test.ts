import { expect, test } from "vitest";
import { withRest } from "./top-tallies";

const tallies = (counts) => counts.map((count, index) => ({ label: `source ${index}`, count }));

test("the rows add up to every lead", () => {
  const sent = [...tallies([6, 5, 4, 3, 3, 2, 2]), { label: "All others", count: 6 }];
  expect(withRest(sent)).toEqual([...tallies([6, 5, 4, 3]), { label: "All others", count: 13 }]);
  expect(withRest(tallies([5, 4, 3, 2, 1]))).toEqual(tallies([5, 4, 3, 2, 1]));
});
