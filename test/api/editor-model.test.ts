// The editor's own draft logic against the real server, in orders that nobody thought to write down.
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { urlOf } from "~/web/admin/data/call";
import { Draft } from "~/web/admin/website/draft";
import { RequestError } from "~/web/client/request";
import { startApp } from "../support/test-app";

const wordsIn = (data): string[] => JSON.stringify(data).match(/\bw\d+x/g) ?? [];
const undated = ({ date: _date, ...rest }) => JSON.parse(JSON.stringify(rest));

class BrowserStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** One tab. Its `fault` spoils its next request, and `meanwhile` runs while that is on its way back. */
async function openTab(admin, storage, id, onAnswer = (_key, _input, _tab) => {}) {
  const tab = { fault: undefined, meanwhile: undefined, draft: undefined, reload };
  async function server(key, input) {
    const { fault, meanwhile } = tab;
    tab.fault = tab.meanwhile = undefined;
    if (fault === "request lost") throw new RequestError(0);
    const { status, body } = await admin(key.split(" ")[0], urlOf(key, input), input.body);
    if (status < 300) onAnswer(key, input, tab);
    await meanwhile?.();
    if (fault === "reply lost") throw new RequestError(0);
    if (status >= 300) throw new RequestError(status, body.detail);
    return body;
  }
  async function reload() {
    tab.draft?.setOpen(false);
    tab.draft = new Draft((await admin("GET", `/api/admin/content/${id}`)).body, server, () => storage);
  }
  await reload();
  const act = (action, more = {}) =>
    tab.draft.act(({ params, body }) =>
      server(`POST /api/admin/content/:id/${action}`, { params, body: { ...body, ...more } }),
    );
  return Object.assign(tab, { act });
}

/** Two people on the shared password. */
async function startOffice() {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const app = await startApp();
  const [ann, bob] = [await app.logIn(), await app.logIn()];
  let count = 0;

  async function newArticle(onAnswer?) {
    const id = `article.model-${++count}`;
    const path = `/api/admin/content/${id}`;
    const data = { title: "Title", body: "Text", excerpt: "Summary", date: "2025-05-01", tags: ["one", "two"] };
    await ann("PUT", path, { data });
    const annsStorage = new BrowserStorage();
    const tabs = [
      await openTab(ann, annsStorage, id, onAnswer),
      await openTab(ann, annsStorage, id, onAnswer),
      await openTab(bob, new BrowserStorage(), id, onAnswer),
    ];
    const read = async () => (await ann("GET", path)).body;
    const stored = async (...kinds) => {
      const rows = app.db.selectFrom("revisions").select("data").where("document_id", "=", id);
      return (await rows.where("kind", "in", kinds).orderBy("at").execute()).map(({ data }) => JSON.parse(data));
    };
    async function reachScheduledTime() {
      const scheduled = app.db.updateTable("documents").where("publish_at", "is not", null);
      await scheduled.set({ publish_at: new Date().toISOString() }).execute();
      await vi.waitUntil(async () => vi.advanceTimersByTime(2000) && !(await read()).publishAt, {
        interval: 5,
        timeout: 45_000,
      });
    }
    return { tabs, read, stored, reachScheduledTime };
  }
  return newArticle;
}

const later = { at: "2999-01-01T09:00:00Z" };

test("the orders of work that used to lose or publish the wrong words", async () => {
  const { tabs, read, stored, reachScheduledTime } = await (await startOffice())();
  const [ann, second, bob] = tabs;
  const type = (tab, field, text) => {
    tab.draft.set([field], text);
    return tab.draft.save();
  };

  await type(ann, "body", "Half a");
  await type(bob, "body", "Bob's");
  expect(bob.draft.state.conflict).toMatchObject({ mine: { body: "Bob's" }, theirs: { body: "Half a" } });
  await type(ann, "body", "Half a sentence, finished.");
  await bob.draft.choose("theirs");
  expect(bob.draft.state.data.body).toBe("Half a sentence, finished.");
  expect(await stored("draft")).toContainEqual(expect.objectContaining({ body: "Bob's" }));

  await type(ann, "title", "Ann's title");
  bob.draft.set(["excerpt"], "Bob's summary");
  await expect(bob.act("publish")).rejects.toThrow("The text has just changed");
  expect(bob.draft.state.news.after).toMatchObject({ title: "Ann's title", excerpt: "Bob's summary" });

  await bob.act("publish", later);
  await type(bob, "author", "Typed later");
  await reachScheduledTime();
  const today = new Date().toLocaleDateString("sv-SE", { timeZone: "America/New_York" });
  expect(await stored("published")).toMatchObject([{ title: "Ann's title", date: today }]);
  expect((await read()).data).toMatchObject({ author: "Typed later", date: today });

  await bob.reload();
  await bob.act("publish", later);
  expect(await bob.act("discard")).toMatchObject({ publishAt: null });

  for (const tab of [ann, second]) await tab.reload();
  ann.draft.set(["body"], "First tab");
  second.draft.set(["body"], "Second tab");
  for (const tab of [ann, second]) await tab.reload();
  expect([ann, second].map(({ draft }) => draft.state.data.body)).toEqual(["First tab", "Second tab"]);

  // A save that arrived unanswered is not taken for a colleague's, and typing alone adds nothing to History.
  ann.fault = "reply lost";
  await ann.draft.save();
  await type(bob, "title", "Bob's title");
  await type(ann, "body", "First tab, and more");
  expect(ann.draft.state).toMatchObject({ unsaved: false, data: { title: "Bob's title" } });
  const kept = await stored("draft");
  await type(ann, "excerpt", "Alone");
  expect(await stored("draft")).toEqual(kept);

  // Undo, pressed after the editor was left, reaches the server.
  const undo = ann.draft.set(["tags"], ["two"]);
  ann.draft.setOpen(false);
  await ann.draft.save();
  undo();
  await expect.poll(async () => (await read()).data.tags).toEqual(["one", "two"]);
});

const often = (times, ...actions) => Array(times).fill(actions).flat();
const step = fc.record({
  action: fc.constantFrom(
    ...often(4, "type", "save"),
    ...often(2, "choose", "reload"),
    ...["retype", "add", "remove", "undo", "publish", "schedule", "discard", "wait"],
  ),
  seat: fc.nat(2),
  field: fc.constantFrom("title", "body", "excerpt"),
  winner: fc.constantFrom("mine", "theirs"),
  fault: fc.constantFrom(undefined, undefined, undefined, "reply lost", "request lost"),
  typesMeanwhile: fc.boolean(),
});

test("whatever two people and a second tab do, no word is beyond recovery or published unasked", async () => {
  const newArticle = await startOffice();
  const met = { conflicts: 0, publishings: 0 };

  async function play(steps) {
    /** Every word typed and not erased by its own author, and the tab whose save first carried each. */
    const owed = new Set<string>();
    const savedBy = new Map<string, unknown>();
    const asked = [];
    let seen: object;
    let scheduled: object | undefined;
    const { tabs, read, stored, reachScheduledTime } = await newArticle((key, { body }, tab) => {
      if (key.startsWith("PUT")) for (const word of wordsIn(body.data)) savedBy.set(word, savedBy.get(word) ?? tab);
      if (key.endsWith("/discard")) scheduled = undefined;
      if (key.endsWith("/publish")) scheduled = body.at ? seen : void asked.push(seen);
    });
    const undos = new Map();
    let words = 0;
    function newWord() {
      owed.add(`w${++words}x`);
      return `w${words}x`;
    }
    function erase(tab, text) {
      for (const word of wordsIn(text)) if ((savedBy.get(word) ?? tab) === tab) owed.delete(word);
    }

    for (const { action, seat, field, winner, fault, typesMeanwhile } of steps) {
      const tab = tabs[seat];
      const { draft } = tab;
      const { data } = draft.state;
      const type = () => draft.set([field], `${draft.state.data[field]} ${newWord()}`);
      const refusable = (work) => work.catch((error) => expect(error).toBeInstanceOf(RequestError));
      Object.assign(tab, { fault, meanwhile: typesMeanwhile ? type : undefined });
      seen = undated(data);
      if (draft.state.conflict) met.conflicts++;
      await {
        type,
        save: () => draft.save(),
        choose: () => refusable(draft.choose(winner)),
        reload: tab.reload,
        retype() {
          erase(tab, data[field]);
          draft.set([field], newWord());
        },
        add: () => draft.set(["tags"], [...data.tags, newWord()]),
        remove() {
          erase(tab, data.tags[0] ?? "");
          undos.set(draft, draft.set(["tags"], data.tags.slice(1)));
        },
        undo() {
          undos.get(draft)?.();
          undos.delete(draft);
          expect(wordsIn(draft.state.data)).toEqual(expect.arrayContaining(wordsIn(data)));
        },
        publish: () => refusable(tab.act("publish")),
        schedule: () => refusable(tab.act("publish", later)),
        discard: () => refusable(tab.act("discard")),
        async wait() {
          if (scheduled) asked.push(scheduled);
          scheduled = undefined;
          await reachScheduledTime();
        },
      }[action]();
      tab.fault = tab.meanwhile = undefined;
    }

    // The connection is back, and everyone answers what they are asked. A second round takes up any other rescue copy.
    for (const { draft } of [...tabs, ...tabs]) {
      await draft.save();
      while (draft.state.conflict) await draft.choose(steps[0].winner);
      expect(draft.state).toMatchObject({ unsaved: false, failure: undefined });
    }
    if (scheduled) asked.push(scheduled);
    await reachScheduledTime();
    const recoverable = wordsIn([(await read()).data, await stored("draft", "scheduled", "published")]);
    expect([...owed].filter((word) => !recoverable.includes(word))).toEqual([]);
    for (const published of await stored("published")) {
      expect(asked).toContainEqual(undated(published));
      met.publishings++;
    }
  }

  const plays = fc.array(fc.noBias(step), { minLength: 60, maxLength: 60 });
  await fc.assert(fc.asyncProperty(plays, play), { seed: 18, numRuns: 8, endOnFailure: true });
  expect(Math.min(met.conflicts, met.publishings)).toBeGreaterThan(0);
});

test("a rescue copy from before pages were lists of sections goes to History, and leaves the page alone", async () => {
  const admin = await (await startApp()).logIn();
  const path = "/api/admin/content/page.about";
  const base = { meta: { title: "About" }, overview: { title: "Old words" } };
  const data = { ...base, overview: { title: "Unsaved words" } };
  const storage = new BrowserStorage();
  storage.setItem("draft:page.about:1", JSON.stringify({ data, base, version: 0 }));
  const { draft } = await openTab(admin, storage, "page.about");

  await expect.poll(() => Object.keys(storage)).toEqual([]);
  expect(draft.state).toMatchObject({ unsaved: false, data: (await admin("GET", path)).body.data });
  const [kept] = (await admin("GET", `${path}/history`)).body;
  expect((await admin("GET", `${path}/history/${kept.id}`)).body).toEqual(data);
  expect((await admin("POST", `${path}/restore`, { revision: kept.id })).status).toBe(400);
});
