import { expect, test } from "vitest";
import { withValue } from "~/site/data-paths";
import { placeIn, unmarked } from "~/site/marks";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

/** Saves a draft with one field changed. */
async function edit(admin, id, field, value) {
  const path = `/api/admin/content/${id}`;
  const { version, data } = (await admin("GET", path)).body;
  return admin("PUT", path, { version, data: withValue(data, field.split("."), value) });
}
const publish = (admin, id, body?) => admin("POST", `/api/admin/content/${id}/publish`, body);
const page =
  (app, path = "/") =>
  async () =>
    (await app.call("GET", path)).text;

describeOnBothDatabases("editing", (engine) => {
  test("a draft is private; published, it is on every instance, stays text, and can be taken back", async () => {
    const app = await startApp(engine);
    const other = await startAppWith(app.env);
    const admin = await app.logIn();
    const shipped = await page(app)();
    const { body: draft } = await edit(admin, "page.home", "hero.title", "<script>Núñez</script> at {company.name}");
    expect(await page(app)()).toBe(shipped);

    const preview = await admin("GET", "/api/admin/content/page.home/preview");
    const heading = /<h1[^>]*>(.*?)<\/h1>/.exec(preview.text)[1];
    expect(placeIn(heading)).toEqual({ document: "page.home", field: "hero.title" });
    expect(unmarked(heading)).toMatch(/^&lt;script&gt;Núñez&lt;\/script&gt; at \w/);
    expect(preview.headers.get("content-security-policy")).toContain("frame-ancestors 'self'");
    expect((await app.call("GET", "/")).headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
    expect((await admin("GET", "/api/admin/phrases?q=NUNEZ")).body.matches).toMatchObject([
      { id: "page.home", field: "hero.title" },
    ]);

    const stale = await admin("PUT", "/api/admin/content/page.home", { version: 0, data: {} });
    expect(stale.body).toMatchObject({ status: 409, detail: expect.stringContaining("Shared login") });
    expect((await admin("PUT", "/api/admin/content/page.home", { version: 0, data: draft.data })).status).toBe(200);

    expect((await publish(admin, "page.home", { version: draft.version })).body).toMatchObject({ hasDraft: false });
    expect((await publish(admin, "page.home")).status).toBe(200);
    expect(await page(app)()).toContain(unmarked(heading));
    await expect.poll(page(other)).toContain(unmarked(heading));
    expect((await admin("GET", "/api/admin/content/page.home/history")).body).toMatchObject([
      { kind: "published", by: "Shared login", live: true },
      { id: "shipped" },
    ]);

    await admin("POST", "/api/admin/content/page.home/restore", { revision: "shipped" });
    await publish(admin, "page.home");
    expect(await page(app)()).toBe(shipped);
  });

  test("a schedule is kept through a stop, and publishes the words that were scheduled", async () => {
    const app = await startApp(engine);
    const admin = await app.logIn();
    await edit(admin, "company", "name", "Scheduled Name");
    expect((await publish(admin, "company", { at: "2999-01-01T09:00:00-05:00" })).body.publishAt).toBe(
      "2999-01-01T14:00:00.000Z",
    );
    await edit(admin, "company", "name", "Later Thoughts");
    expect(await page(app)()).not.toContain("Scheduled Name");
    await app.db
      .updateTable("documents")
      .where("id", "=", "company")
      .set({ publish_at: new Date().toISOString() })
      .execute();
    await app.close();

    const again = await startAppWith(app.env);
    await expect.poll(page(again, "/about")).toContain("Scheduled Name");
    expect((await (await again.logIn())("GET", "/api/admin/content/company")).body).toMatchObject({
      hasDraft: true,
      publishAt: null,
    });
  });
});

test("publishing names the field that is wrong, and visitors see nothing of it", async () => {
  const app = await startApp();
  const admin = await app.logIn();
  const before = await page(app)();
  for (const [field, value] of [
    ["hero.title", " "],
    ["hero.lead", "Call {company.fax}"],
    ["hero.actions.0.href", "/nowhere"],
    ["hero.actions.0.href", "/services#nothing"],
    ["hero.actions.0.href", "javascript:alert(1)"],
    ["meta.scene", "picture:00000000-0000-4000-8000-000000000000"],
  ]) {
    await edit(admin, "page.home", field, value);
    expect((await publish(admin, "page.home")).body, value).toMatchObject({
      status: 422,
      errors: { [field]: expect.any(String) },
    });
    await admin("POST", "/api/admin/content/page.home/discard");
  }
  expect(await page(app)()).toBe(before);
  expect((await admin("POST", "/api/admin/content/page.home/unpublish")).status).toBe(409);
  expect((await admin("PUT", "/api/admin/content/page.other", { data: {} })).status).toBe(404);
  expect((await edit(admin, "page.home", "hero.lead", "x".repeat(1_100_000))).status).toBe(413);
});

test("the shipped documents all pass the check that publishing makes", async () => {
  const admin = await (await startApp()).logIn();
  for (const id of ["navigation", "page.industries", "service.managed-it"]) {
    await admin("POST", `/api/admin/content/${id}/restore`, { revision: "shipped" });
    expect((await publish(admin, id)).body.detail, id).toBeUndefined();
  }
});

test("old addresses lead to new ones in one step, however they are written", async () => {
  const app = await startApp();
  const admin = await app.logIn();
  const leadsTo = async (path) => (await app.call("GET", path)).headers.get("location");
  for (const path of ["/team/", "/team/", "/wp-login.php"]) await app.call("GET", path);
  expect((await admin("GET", "/api/admin/not-found")).body).toEqual([
    { path: "/team/", count: 2 },
    { path: "/wp-login.php", count: 1 },
  ]);

  const rules = [
    { from: "https://old.example/About-Us/", to: "about/" },
    { from: "team", to: "/about-us" },
    { from: "/feed/", to: "/feed.xml" },
    { from: "/?p=12", to: "/industries#education" },
    { from: "/contact/", to: "/contact" },
    { from: "/área-técnica", to: "/contact?service=it" },
    { from: "/index.php?id=3&view=a b", to: "/about" },
    { from: "/index.php?id=3", to: "/blog" },
    { from: "/assets/brochure.pdf", to: "/about" },
    { from: "/category/*", to: "/blog" },
    { from: "/category/news/*", to: "/industries" },
    { from: "/category/news/us", to: "/about" },
    { from: "/blog*", to: "/" },
  ];
  expect((await admin("PUT", "/api/admin/redirects", rules)).status).toBe(200);
  const asked = ["/about-us/", "/TEAM?utm_source=x", "/feed", "/?utm_source=x&p=12", "/?p=13", "/contact"];
  expect(await Promise.all(asked.map(leadsTo))).toEqual([
    "/about",
    "/about?utm_source=x",
    "/feed.xml",
    "/industries?utm_source=x#education",
    null,
    null,
  ]);
  expect((await admin("GET", "/api/admin/not-found")).body.map(({ path }) => path)).toEqual([
    "/wp-login.php",
    "/?p=13",
  ]);
  for (const [path, location] of [
    ["/Área-Técnica", "/contact?service=it"],
    ["/A\u0301rea-te\u0301cnica/?service=av&gclid=Ab", "/contact?service=it&gclid=Ab"],
    ["/%25c3%25a1rea-t%25c3%25a9cnica", "/contact?service=it"],
    ["/index.php?view=a+b&amp;x=1&amp;ID=3", "/about?x=1"],
    ["/index.php?view=c&id=3", "/blog?view=c"],
    ["/assets/brochure.pdf", "/about"],
    ["/category", "/blog"],
    ["/category/a/b?x=1", "/blog?x=1"],
    ["/category/news/2", "/industries"],
    ["/category/news/us/", "/about"],
    ["/blog/", "/blog"],
    ["/blogs", "/"],
  ]) {
    const { status, headers } = await app.call("GET", path);
    expect([status, headers.get("location"), headers.get("cache-control")], path).toEqual([301, location, "max-age=0"]);
  }
  expect(await Promise.all(["/blog", "/category-b", "/assets/b.pdf"].map(leadsTo))).toEqual([null, null, null]);

  for (const [cause, ...more] of [
    ["circle", { from: "/a", to: "/b" }, { from: "/b/", to: "/a" }],
    ["no page", { from: "/a", to: "/nowhere" }],
    ["never be used", { from: "/about", to: "/contact" }],
    ["twice", { from: "/feed", to: "/blog" }],
    ["hide", { from: "/admin?x=1", to: "/" }],
    ["pattern", { from: "/tag/*/feed", to: "/blog" }],
    ["pattern", { from: "/tag/.*", to: "/blog" }],
    ["pattern", { from: "/tag/*", to: "https://other.example/*" }],
    ["circle", { from: "/contact?service=it", to: "/contact?service=it&from=old" }],
    ["circle", { from: "/tag/*", to: "/tag/all" }],
    ["circle", { from: "https://old.example/a/", to: "https://old.example/a" }],
    ["web addresses", { from: "/a", to: "javascript:alert(1)" }],
  ])
    expect((await admin("PUT", "/api/admin/redirects", [...rules, ...more])).body.detail).toContain(cause);
  const mixed = ["/nowhere", "/about", "", "/3"].map((to, index) => ({ from: `/${index}`, to }));
  expect((await admin("PUT", "/api/admin/redirects", mixed)).body.errors).toEqual({
    0: expect.stringContaining("no page"),
    2: expect.stringContaining("two web addresses"),
    3: expect.stringContaining("circle"),
  });
  expect((await admin("GET", "/api/admin/redirects")).body).toHaveLength(rules.length);
});

test("a stale deletion is stopped, an address is kept through a spell unpublished, and live words are found", async () => {
  const app = await startApp();
  const admin = await app.logIn();
  const [id, path] = ["article.first", "/api/admin/content/article.first"];
  const { version } = (await admin("PUT", path, { data: { title: "A", date: "2025-05-01", body: "Aardvarks" } })).body;
  await publish(admin, id);
  expect((await admin("DELETE", `${path}?version=${version}`)).status).toBe(409);

  await edit(admin, id, "body", "Other words");
  expect((await admin("GET", "/api/admin/phrases?q=aardvark")).body.matches).toMatchObject([{ id, onlyLive: true }]);

  await admin("POST", `${path}/unpublish`);
  await edit(admin, id, "slug", "second");
  await publish(admin, id);
  expect((await app.call("GET", "/blog/first")).headers.get("location")).toBe("/blog/second");
});
