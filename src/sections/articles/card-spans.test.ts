import { expect, test } from "vitest";
import { cardSpans } from "./card-spans";

test.each(["tablet", "desktop"])("any number of cards fills every row on a %s", (screen) => {
  for (let count = 1; count <= 30; count++) {
    let used = 0;
    for (let index = 0; index < count; index++) {
      used += cardSpans(index, count)[screen];
      expect(used).toBeLessThanOrEqual(6);
      used %= 6;
    }
    expect(used, `the last row of ${count} cards`).toBe(0);
  }
});
