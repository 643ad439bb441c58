import { randomUUID } from "node:crypto";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { expect, onTestFinished, test } from "vitest";
import { shippedSources } from "~/server/content/shipped";
import { writeState } from "~/server/db/site-state";
import { withValue } from "~/site/data-paths";
import { runBreakwater } from "../support/site-process";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

const article = (body: string) => ({ title: "Storms", date: "2025-01-02", body });
const nested = (levels: number) => article(`${">".repeat(levels)} word`);
const edited = (id: string, field: string, value: unknown) => withValue(shippedSources[id], field.split("."), value);

/** Stores published revisions, oldest first, as a release with other rules would have. */
async function store({ db }, id: string, ...versions: unknown[]) {
  const revisions = versions.map((data, index) => ({
    id: randomUUID(),
    document_id: id,
    kind: "published",
    data: typeof data === "string" ? data : JSON.stringify(data),
    author: "Pat",
    at: `2025-01-0${index + 1}T00:00:00.000Z`,
  }));
  const { id: published_id, at } = revisions.at(-1);
  const row = { id, version: 1, unpublished: 0, published_id, changed_by: "Pat", changed_at: at };
  await db.insertInto("documents").values(row).execute();
  await db.insertInto("revisions").values(revisions).execute();
  await writeState(db, "contentVersion", published_id);
}

async function restarted(app) {
  await app.close();
  const again = await startAppWith(app.env);
  const admin = await again.logIn();
  const open = async (id) => (await admin("GET", `/api/admin/content/${id}`)).body;
  const mend = async (id, data) => {
    await admin("PUT", `/api/admin/content/${id}`, { version: (await open(id)).version, data });
    expect((await admin("POST", `/api/admin/content/${id}/publish`)).body).toMatchObject({ problem: null, live: true });
  };
  return { ...again, admin, open, mend, get: (path) => again.call("GET", path) };
}

describeOnBothDatabases("stored content that cannot be built", (engine) => {
  test("a text is parsed once for every start of a build, and again if what was kept of it is damaged", async () => {
    const first = await startApp(engine);
    await store(first, "article.kept", article("Read *once*."));
    const text = { id: "words", type: "text", title: "Words", body: "Drawn *once*." };
    await store(first, "page.about", edited("page.about", "sections", [text]));
    const second = await restarted(first);

    const children = [];
    const note = (child) => children.push(child);
    subscribe("child_process", note);
    onTestFinished(() => void unsubscribe("child_process", note));
    const third = await restarted(second);
    expect((await third.get("/blog/kept")).text).toContain("Read <em>once</em>.");
    expect((await third.get("/about")).text).toContain("Drawn <em>once</em>.");
    expect(children).toEqual([]);

    await third.db.updateTable("readings").set({ reading: "{" }).execute();
    expect((await (await restarted(third)).get("/blog/kept")).text).toContain("Read <em>once</em>.");
    expect(children).toHaveLength(1);
  });

  test("steps back to its last good revision or is withheld, is named to staff, and can be mended", async () => {
    const first = await startApp(engine);
    await store(first, "article.deep", article("Oldest."), article("Last good."), nested(500), nested(2500));
    await store(first, "article.never-good", nested(2500));
    await store(first, "article.garbled", "{not JSON");
    await store(first, "page.home", edited("page.home", "hero.title", "Our own home"), {});
    await store(first, "page.about", edited("page.about", "hero", null));
    await store(first, "page.services", edited("page.services", "hero.title", "Our own services"));
    const app = await restarted(first);

    expect((await app.get("/blog/deep")).text).toContain("Last good.");
    expect((await app.get("/")).text).toContain("Our own home");
    expect((await app.get("/services")).text).toContain("Our own services");
    expect((await app.get("/blog/never-good")).status).toBe(404);
    expect((await app.get("/about")).status).toBe(503);

    const unfit = ["article.deep", "article.garbled", "article.never-good", "page.about", "page.home"];
    const { body: entries } = await app.admin("GET", "/api/admin/content");
    expect(entries.flatMap(({ id, problem }) => (problem ? id : [])).sort()).toEqual(unfit);
    expect(app.logs.flatMap((line) => JSON.parse(line).document ?? []).sort()).toEqual(unfit);
    const check = runBreakwater(["check"], app.env);
    expect(await check.exited).toBe(1);
    expect(check.output.match(/(?<=^ +)\S+(?=: What was published)/gm)?.sort(), check.output).toEqual(unfit);
    expect(await app.open("article.deep")).toMatchObject({
      data: nested(2500),
      problem: expect.stringMatching(/an earlier version is served.*20 levels/),
    });
    const { body: history } = await app.admin("GET", "/api/admin/content/article.deep/history");
    expect(history.map(({ live }) => live)).toEqual([false, false, true, false]);

    await app.mend("article.never-good", article("Mended."));
    await app.mend("page.about", edited("page.about", "hero.title", "About us again"));
    expect((await app.get("/blog/never-good")).text).toContain("Mended.");
    expect((await app.get("/about")).text).toContain("About us again");
  });
});

test("with no good company details no sample is shown or mailed, and leads are still kept", async () => {
  const first = await startApp();
  const own = edited("company", "name", "Our Own Firm");
  await store(first, "company", { ...own, email: 7 });
  const app = await restarted(first);
  const statuses = (...paths) => Promise.all(paths.map(async (path) => (await app.get(path)).status));

  expect(await statuses("/", "/contact", "/nowhere", "/admin", "/healthz")).toEqual([503, 503, 503, 200, 200]);
  expect((await app.open("company")).problem).toMatch(/every public page is withheld.*Email/);
  expect((await app.sendContact()).status).toBe(201);
  const failures = () => app.db.selectFrom("outbox").select("last_error").execute();
  await expect.poll(failures).toEqual(Array(2).fill({ last_error: expect.stringContaining('"company" is mended') }));

  await app.mend("company", own);
  expect((await app.get("/")).text).toContain("Our Own Firm");
});

test("with no good words for mail, a visitor's receipt waits and staff are still told", async () => {
  const first = await startApp();
  await store(first, "mail", {});
  const app = await restarted(first);
  expect([(await app.get("/")).status, (await app.sendContact()).status]).toEqual([200, 201]);
  await expect
    .poll(() => app.db.selectFrom("outbox").select(["state", "last_error"]).orderBy("state").execute())
    .toEqual([
      { state: "sent", last_error: null },
      { state: "waiting", last_error: expect.stringContaining('"mail" is mended') },
    ]);
});

test("a text that is slow to parse is saved and refused, and pages and forms are answered meanwhile", async () => {
  const app = await startApp();
  const admin = await app.logIn();
  const path = "/api/admin/content/article.slow";
  const captchaToken = await app.solveCaptcha();
  const data = article("*a ".repeat(66_000));
  const saving = admin("PUT", path, { version: 0, data });
  await expect.poll(() => app.db.selectFrom("documents").select("id").execute()).toHaveLength(1);
  const publishing = admin("POST", `${path}/publish`);
  const visit = async () => [(await app.call("GET", "/")).status, (await app.sendContact({ captchaToken })).status];

  expect(await Promise.race([saving, publishing, visit()])).toEqual([200, 201]);
  const tooSlow = expect.stringContaining("takes too long to read");
  expect((await saving).body).toMatchObject({ data, mistakes: { body: tooSlow } });
  for (const refused of [await publishing, await admin("GET", `${path}/preview`)])
    expect(refused).toMatchObject({ status: 422, body: { detail: tooSlow } });
});
