import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { leadStatuses } from "~/domain/leads/lead";
import { describeOnBothDatabases, startApp } from "../support/test-app";

const leads = "/api/admin/leads";

describeOnBothDatabases("the desk's numbers", (engine) => {
  async function openDesk() {
    const app = await startApp(engine);
    const admin = await app.logIn();
    return { app, admin, read: async (path) => (await admin("GET", `/api/admin/${path}`)).body };
  }

  test("a source's names are joined before the top seven are chosen", async () => {
    const { admin, read } = await openDesk();
    const names = [..."aabbccddeeffgg", "google", "google.com", "google.ca"];
    for (const origin of names) await admin("POST", leads, { name: "Al", phone: "727 555 0100", origin });
    const { sources } = await read("overview");
    expect(sources[0]).toEqual({ label: "google", count: 3 });
    expect(sources.slice(1).map(({ count }) => count)).toEqual([2, 2, 2, 2, 2, 2, 2]);
  });

  test("the time to a first answer agrees with a plain recount", async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date("2027-03-31T09:00-04:00") });
    onTestFinished(() => void vi.useRealTimers());
    const { app, admin, read } = await openDesk();
    const steps = fc.array(fc.constantFrom(...leadStatuses, "reply"), { minLength: 1, maxLength: 4 });
    const histories = [
      ["won", "new"],
      ["lost", "reply"],
      ["spam", "won"],
      ...fc.sample(steps, { seed: 1, numRuns: 9 }),
    ];
    const waits = [];
    for (const [index, history] of histories.entries()) {
      const { id } = (await app.sendContact({ message: `Question ${index}`, email: `a${index}@example.org` })).body;
      let [status, waited, replied, moved] = ["new", 0, Infinity, Infinity];
      for (const step of history) {
        vi.setSystemTime(Date.now() + (index + 1) * 60_000);
        waited += (index + 1) * 60;
        if (step === "reply") {
          await admin("POST", `${leads}/${id}/replies`, { subject: "Hello", text: "Hello." });
          if (status !== "spam") replied = Math.min(replied, waited);
          if (status === "new") status = "contacted";
        } else {
          await admin("PATCH", `${leads}/${id}`, { status: step });
          status = step;
          if (step === "new") moved = Infinity;
          if (["contacted", "qualified", "proposal", "won"].includes(step)) moved = Math.min(moved, waited);
        }
      }
      if (status !== "spam" && Math.min(replied, moved) < Infinity) waits.push(Math.min(replied, moved));
      waits.sort((a, b) => a - b);
      const median = waits.length > 0 ? (waits[waits.length >> 1] + waits[(waits.length - 1) >> 1]) / 2 : null;
      expect((await read("results/summary")).medianAnswerSeconds, history.join()).toBe(median);
    }
  });

  test("a lead and its corrections count once, whichever is worked or deleted, to the cent", async () => {
    const { app, admin, read } = await openDesk();
    const [earlierKeys, ids] = [[], []];
    for (const message of ["We have two sites.", "We have three sites.", "We have four sites."]) {
      const key = randomUUID();
      ids.push((await app.sendContact({ message, earlierKeys }, { "idempotency-key": key })).body.id);
      earlierKeys.push(key);
    }
    async function expectOnce(figures) {
      const { weeks, sources } = await read("overview");
      expect([weeks.at(-1).contact, sources[0].count]).toEqual([1, 1]);
      expect(await read("results/summary")).toMatchObject({ leads: 1, ...figures });
    }
    await expectOnce({ won: 0 });
    await admin("PATCH", `${leads}/${ids[0]}`, { status: "won", value: "21,750.50" });
    await expectOnce({ won: 1, value: 21750.5 });
    expect((await read(`leads/${ids[0]}`)).timeline.map(({ text }) => text)).toContain("Set the value to $21,750.50");
    await admin("DELETE", `${leads}/${ids[1]}`);
    await admin("PATCH", `${leads}/${ids[2]}`, { status: "won" });
    await expectOnce({ won: 1, value: 21750.5 });
    await admin("PATCH", `${leads}/${ids[0]}`, { status: "spam" });
    await expectOnce({ won: 1, value: 0 });
    for (const value of ["21.750", 1.005])
      expect((await admin("PATCH", `${leads}/${ids[2]}`, { value })).status).toBe(400);
  });

  test("a reference is found with a # before it", async () => {
    const { app, read } = await openDesk();
    const { reference } = (await app.sendContact()).body;
    for (const q of [`#${reference}`, `# ${reference}`, `(Ref. #${reference.replace("-", "")})`])
      expect(await read(`leads?q=${encodeURIComponent(q)}`), q).toHaveLength(1);
  });

  test("erasure offers leads with only the same phone, and reaches other leads' delivery errors", async () => {
    const { app, admin, read } = await openDesk();
    const add = async (lead) => (await admin("POST", leads, { name: "Al", phone: "727 555 0100", ...lead })).body;
    const email = "al@bücher.example";
    const [own, call, kept] = [await add({ email }), await add({ phone: "(727) 555-0100" }), await add({})];
    const colleague = await add({ email: "sal@bücher.example" });
    const other = (await app.sendContact()).body;
    await expect.poll(async () => (await read("outbox")).every(({ state }) => state === "sent")).toBe(true);
    const last_error = "450 <AL@xn--bcher-kva.example>, to='al@bücher.example', sal@bücher.example.";
    await app.db.updateTable("outbox").set({ last_error }).execute();

    const offered = (await admin("POST", "/api/admin/erase/related", { email })).body;
    expect(offered.map(({ id }) => id).sort()).toEqual([call.id, kept.id].sort());
    const { body } = await admin("POST", "/api/admin/erase", { email, related: [call.id, colleague.id] });
    expect(body).toEqual({ leads: 2, subscribers: 0, samePhone: [kept.reference] });
    const ids = [own, call, kept, colleague].map(({ id }) => id);
    expect((await admin("POST", "/api/admin/erase/missing", { ids })).body).toEqual([own.id, call.id]);
    const error = async () => (await read(`leads/${other.id}`)).deliveries[0].lastError;
    expect(await error()).toBe("450 <[erased address]>, to='[erased address]', sal@bücher.example.");
    await admin("DELETE", `${leads}/${colleague.id}`);
    expect(await error()).not.toContain("@");
  });
});
