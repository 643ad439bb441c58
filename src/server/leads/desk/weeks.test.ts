import { expect, test } from "vitest";
import { recentWeeks } from "./weeks";

test("weeks run from Monday midnight in Florida, across a change of the clocks", () => {
  // Sunday evening there, though already Monday in UTC.
  expect(recentWeeks(2, new Date("2025-03-17T02:00:00Z"), "America/New_York")).toEqual([
    { start: "2025-03-03", from: "2025-03-03T05:00:00.000Z", until: "2025-03-10T04:00:00.000Z" },
    { start: "2025-03-10", from: "2025-03-10T04:00:00.000Z", until: "2025-03-17T04:00:00.000Z" },
  ]);
});
