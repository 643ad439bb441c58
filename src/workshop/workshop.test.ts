import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { paletteOf } from "~/site/palette";
import { icon } from "./icons";
import { Workshop } from "./workshop";

const palette = paletteOf({ mainColor: "#0b57c2", accentColor: "#ffb224" });
const tile = (pixels) => ({ format: "png", shape: "square", pixels, companyName: "Sample", palette });

/** A workshop, and the processes that it has started. */
function open(limits = {}) {
  const children = [];
  const note = ({ process }) => children.push(process);
  subscribe("child_process", note);
  const workshop = new Workshop(limits);
  onTestFinished(() => {
    vi.useRealTimers();
    unsubscribe("child_process", note);
    workshop.close();
  });
  return { workshop, children };
}

test("one process starts on demand, makes each input once, outlives a bad one, and ends with the workshop", async () => {
  const { workshop, children } = open({ waitingJobs: 2 });
  expect(children).toEqual([]);
  const asked = [16, 16, 24].map((pixels) => workshop.make("icon", tile(pixels)));
  await expect(workshop.make("icon", tile(32))).rejects.toThrow("Too many jobs");
  const [first, twin, other] = await Promise.all(asked);
  expect(first).toStrictEqual(await icon(tile(16)));
  expect(other).toStrictEqual(await icon(tile(24)));
  expect(twin).toBe(first);
  expect(await workshop.make("icon", tile(16))).toBe(first);

  await expect(workshop.make("icon", tile(0))).rejects.toThrow(/input/i);
  await workshop.make("icon", tile(32));
  expect(children).toHaveLength(1);

  workshop.close();
  await once(children[0], "exit");
  await expect(workshop.make("icon", tile(40))).rejects.toThrow("closed");
});

test("a stranger who fills the queue is refused alone, and waits behind staff and other visitors", async () => {
  const { workshop } = open({ waitingJobs: 4 });
  const done = [];
  const ask = (pixels, sender?) => workshop.make("icon", tile(pixels), sender).then(() => done.push(pixels));
  const asked = [16, 17, 18, 19].map((pixels) => ask(pixels, "stranger"));
  await expect(ask(20, "stranger")).rejects.toThrow("Too many jobs");
  await Promise.all([...asked, ask(30, "buyer"), ask(19, "crawler"), ask(40), ask(41)]);
  expect(done).toEqual([16, 40, 41, 19, 19, 30, 17, 18]);
});

test("past its room, the result that was used longest ago is dropped", async () => {
  const [small, large] = await Promise.all([icon(tile(100)), icon(tile(200))]);
  const { workshop } = open({ keptBytes: Math.floor(small.length / 2) + large.length });
  const first = await workshop.make("icon", tile(100));
  const second = await workshop.make("icon", tile(200));
  expect(await workshop.make("icon", tile(200))).toBe(second);
  expect(await workshop.make("icon", tile(100))).not.toBe(first);
});

test("a crash or a hang fails one job, the next gets a new process, and an idle one is ended", async () => {
  const { workshop, children } = open({ jobMs: 1000, idleMs: 5000 });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const crashed = expect(workshop.make("icon", tile(16))).rejects.toThrow("ended (SIGKILL)");
  const hung = expect(workshop.make("icon", tile(24))).rejects.toThrow("took too long");
  await vi.advanceTimersByTimeAsync(0);
  children[0].kill("SIGKILL");
  await crashed;
  await vi.advanceTimersByTimeAsync(0);
  children[1].kill("SIGSTOP");
  vi.advanceTimersByTime(1000);
  await Promise.all([hung, once(children[1], "exit")]);

  expect(await workshop.make("icon", tile(16))).toStrictEqual(await icon(tile(16)));
  vi.advanceTimersByTime(5000);
  await once(children[2], "exit");
});
