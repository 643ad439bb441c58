import { expect, test } from "vitest";
import { identifyFiles } from "./extras/upload";
import { SendLog } from "./send-log";

const [plan, rfp, otherRfp] = [
  new File(["plan"], "plan.dwg"),
  new File(["one"], "rfp.pdf"),
  new File(["two"], "rfp.pdf"),
];

test.each([
  ["the same files in another order", [rfp, plan], true],
  ["one file fewer", [plan], false],
  ["no files", undefined, false],
  ["another file of the same name and size", [plan, otherRfp], false],
])("after a lost reply, %s", async (_what, files, isRepeat) => {
  const log = new SendLog();
  const first = log.begin({}, await identifyFiles([plan, rfp]));
  const second = log.begin({}, files && (await identifyFiles(files)));
  expect([second.key === first.key, second.earlierKeys]).toEqual([isRepeat, isRepeat ? [] : [first.key]]);
});

test("going back to the first answers corrects a change that may have arrived, and repeats past one that did not", () => {
  const log = new SendLog();
  const first = log.begin("first");
  log.begin("refused").refused();
  expect(log.begin("first").key).toBe(first.key);
  const changed = log.begin("changed");
  expect(log.begin("first").earlierKeys).toEqual([first.key, changed.key]);
});
