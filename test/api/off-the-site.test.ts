import { decodeHTML } from "entities";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { shippedSite } from "~/server/content/shipped";
import { pageFromTemplate } from "~/site/page-templates";
import { paths } from "~/site/paths";
import { startApp, startAppWith } from "../support/test-app";

async function owner(app) {
  const admin = await app.logIn();
  const content = (method, path, body?) => admin(method, `/api/admin/content/${path}`, body);
  async function done(id, action, body?) {
    const reply = await content("POST", `${id}/${action}`, body);
    expect(reply.status, `${action} ${id}: ${reply.body.detail}`).toBeLessThan(300);
    return reply.body;
  }
  async function publish(id, change = {}) {
    const { data } = (await content("GET", id)).body;
    await content("PUT", id, { data: { ...data, ...change } });
    return done(id, "publish");
  }
  const text = async (path) => (await app.call("GET", path)).text;
  async function ends(...addresses) {
    const replies = await Promise.all(addresses.map((path) => app.call("GET", path)));
    return replies.map(({ status, headers }) => headers.get("location") ?? status);
  }
  return { admin, content, done, publish, text, ends };
}

function pageSaying(title, body) {
  const { hero, meta, sections, ...page } = pageFromTemplate("plain", title);
  const words = { eyebrow: title, lead: title };
  return {
    ...page,
    hero: { ...hero, ...words },
    meta: { ...meta, description: title },
    sections: [{ ...sections[0], title, body }],
  };
}

test("a page's addresses and links lead where the owner chose, through chains and a restart, until it is put back", async () => {
  const app = await startApp();
  const { admin, content, done, publish, text, ends } = await owner(app);
  const rules = [
    { from: "/team", to: "/about" },
    { from: "/?p=12", to: "/about" },
  ];
  await admin("PUT", "/api/admin/redirects", rules);
  await publish("custom.notes", pageSaying("Notes", "First. Read [our story](/about) today. Meet [the team](/team)."));
  const linked = async () =>
    [...(await text("/notes")).matchAll(/href="([^"]*)"[^>]*>(?:our story|the team)</g)].map(([, href]) => href);
  await publish("page.about", { address: "firm" });
  const all = ["/firm", "/about", "/team", "/?p=12"];
  const home = await text("/");
  expect((await content("GET", "page.about/links")).body.filter(({ id }) => id === "custom.notes")).toMatchObject([
    { title: "Notes", field: "sections.0.body", sentence: "Read our story today." },
    { sentence: "Meet the team." },
  ]);

  for (const redirectTo of ["/firm", "/team", "/nowhere", "javascript:alert(1)"])
    expect((await content("POST", "page.about/unpublish", { redirectTo })).body.errors, redirectTo).toHaveProperty(
      "redirectTo",
    );
  expect(await done("page.about", "unpublish", { redirectTo: "Government/" })).toMatchObject({
    live: false,
    takenOff: true,
  });
  expect(await ends(...all)).toEqual(Array(4).fill("/government"));
  expect(await linked()).toEqual(["/government", "/government"]);
  expect(await text("/")).not.toMatch(/href="\/(firm|about)/);
  expect((await admin("PUT", "/api/admin/redirects", (await admin("GET", "/api/admin/redirects")).body)).status).toBe(
    200,
  );

  await publish("page.government", { address: "public" });
  expect(await ends(...all)).toEqual(Array(4).fill("/public"));
  await done("page.government", "unpublish", { redirectTo: "https://example.org/a" });
  expect(await ends(...all)).toEqual(Array(4).fill("https://example.org/a"));
  await done("page.government", "unpublish");
  expect([await ends(...all), await linked()]).toEqual([[404, 404, 404, 200], []]);
  await publish("page.government", { address: "government" });
  await done("page.about", "unpublish", { redirectTo: "/government", unlink: true });
  expect([await ends("/team"), await linked()]).toEqual([["/government"], []]);
  expect(await text("/notes")).toContain("Read our story today.");

  await app.close();
  const again = await owner(await startAppWith(app.env));
  expect(await again.ends("/about")).toEqual(["/government"]);
  await again.done("page.about", "publish");
  expect(await again.ends(...all)).toEqual([200, "/firm", "/firm", "/firm"]);
  const hrefs = (html) => html.match(/href="\/[^"]*"/g);
  expect(hrefs(await again.text("/"))).toEqual(hrefs(home));
});

test("articles and the feed go with the blog, and a linked article can come off or be deleted", async () => {
  const { content, done, publish, text, ends } = await owner(await startApp());
  await publish("article.storms", { title: "Storms", date: "2025-01-02", body: "Words." });
  await publish("custom.notes", pageSaying("Notes", "Read [about storms](/blog/storms)."));
  const all = ["/blog", "/blog/storms", "/feed.xml"];

  await done("page.blog", "unpublish", { redirectTo: "/about" });
  expect(await ends(...all)).toEqual(Array(3).fill("/about"));
  expect((await content("GET", "article.storms")).body.live).toBe(false);
  expect((await content("POST", "article.storms/publish")).body).toMatchObject({
    status: 409,
    detail: expect.stringContaining("blog is off"),
  });
  await done("page.blog", "unpublish");
  expect(await ends(...all)).toEqual([404, 404, 404]);
  await done("page.blog", "publish");
  expect(await ends(...all)).toEqual([200, 200, 200]);

  await done("article.storms", "unpublish", { redirectTo: "/blog" });
  expect((await content("DELETE", "article.storms")).status).toBe(204);
  expect(await ends("/blog/storms")).toEqual(["/blog"]);
  expect(await text("/notes")).toMatch(/href="\/blog"[^>]*>about storms/);
});

test("a duplicate is a draft at a free address, made once however often it is asked for", async () => {
  const { content, done, ends } = await owner(await startApp());
  for (const id of ["page.home", "page.blog", "page.quote", "service.camera-surveillance"]) {
    const [copy, again] = await Promise.all([done(id, "duplicate"), done(id, "duplicate")]);
    expect([again, await done(id, "duplicate")]).toEqual([copy, copy]);
    expect(await ends(copy.path)).toEqual([404]);
    await done(copy.id, "publish");
    expect(await ends(copy.path)).toEqual([200]);
  }
  expect(await done("page.home", "duplicate")).toEqual({ id: "custom.home-copy-2", path: "/home-copy-2" });
  expect((await content("POST", "company/duplicate")).status).toBe(409);
  expect((await content("POST", "custom.none/duplicate")).status).toBe(404);
});

/** Each link of each page that can be reached, unless it is answered at once and has its anchor. */
async function deadLinks(app) {
  const sitemap = (await app.call("GET", "/sitemap.xml")).text;
  const listed = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => new URL(url).pathname);
  const links = new Map(listed.map((path) => [path, "the sitemap"]));
  const replies = new Map();
  async function read(path) {
    if (replies.has(path)) return replies.get(path);
    const reply = await app.call("GET", path);
    replies.set(path, reply);
    for (const [, href] of reply.text.matchAll(/<a\b[^>]*\bhref="([/#][^"]*)"/g))
      links.set(href.startsWith("#") ? path + href : decodeHTML(href), path);
    return reply;
  }
  await read("/nothing-here");
  const dead = [];
  for (const [href, from] of links) {
    const { pathname, hash } = new URL(href, app.origin);
    const { status, text } = await read(pathname);
    const isThere = status === 200 || pathname === "/nothing-here";
    if (!isThere || (hash && !text.includes(` id="${hash.slice(1)}"`))) dead.push(`${href} on ${from}`);
  }
  return dead;
}

test("whichever pages come off, move or return, no link is dead and no Word file offers a removed service", async () => {
  const app = await startApp();
  const { admin, done, publish, text } = await owner(app);
  let seed = 20;
  const pick = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const { pages, services } = shippedSite();
  const on = new Map(pages.filter(({ path }) => path !== "/").map(({ id, path }) => [id, path]));
  const off = new Set<string>();
  async function takeOff(id) {
    on.delete(id);
    off.add(id);
    await done(id, "unpublish", {
      redirectTo: pick([undefined, pick(["/", ...on.values()])]),
      unlink: pick([true, false]),
    });
  }
  async function putOn(id, change = {}) {
    off.delete(id);
    on.set(id, (await publish(id, change)).path);
  }
  const wordsIn = async (path) => {
    const file = await (await fetch(app.origin + path, { headers: { cookie: admin.cookie } })).arrayBuffer();
    return decodeHTML(strFromU8(unzipSync(new Uint8Array(file))["word/document.xml"]).replace(/<[^>]+>/g, "\n")).split(
      "\n",
    );
  };
  await app.sendQuote();
  const [quote] = await app.db.selectFrom("leads").select("id").execute();

  for (let step = 1; step <= 24; step++) {
    const action = pick(["off", "off", "off", "move", "move", "back"]);
    if (action === "back" && off.size > 0) await putOn(pick([...off]), pick([{}, { address: `back-${step}` }]));
    else if (action === "move") await putOn(pick([...on.keys()]), { address: `moved-${step}` });
    else await takeOff(pick([...on.keys()]));
    if (step % 12 === 0) expect(await deadLinks(app), `step ${step}`).toEqual([]);
  }

  if (off.has("page.capability")) await putOn("page.capability");
  for (const id of [...on.keys()]) if (!["page.capability", "service.managed-it"].includes(id)) await takeOff(id);
  expect(await deadLinks(app)).toEqual([]);
  const removed = services.filter(({ slug }) => off.has(`service.${slug}`)).map(({ title }) => title.toLowerCase());
  for (const path of [paths.capabilityDocument, `/api/admin/leads/${quote.id}/proposal`])
    expect(
      (await wordsIn(path)).filter((words) => removed.includes(words.trim().toLowerCase())),
      path,
    ).toEqual([]);
  for (const path of [paths.capabilityDocument, `/api/admin/leads/${quote.id}/proposal`])
    expect((await wordsIn(path)).join(" ")).not.toMatch(/penetration|Testing included/i);
  expect(await text("/sitemap.xml")).not.toContain("/blog");
});

test("a draft can be named as a twin, and the two are linked once it is published", async () => {
  const { content, done, publish, text } = await owner(await startApp());
  const draft = await content("PUT", "custom.nosotros", {
    data: { ...pageSaying("Nosotros", "Hola."), language: "es" },
  });
  expect(draft.body).toMatchObject({ path: null, draftPath: "/nosotros" });
  await expect(publish("page.about", { twin: "/nadie" })).rejects.toThrow("where there is nothing");
  await publish("page.about", { twin: "/nosotros" });
  expect(await text("/about")).not.toContain("/nosotros");
  expect(await done("custom.nosotros", "publish")).toMatchObject({ path: "/nosotros", draftPath: null });
  expect(await text("/about")).toContain('href="/nosotros"');
});
