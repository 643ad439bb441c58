import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { shippedImages, shippedSite, shippedSources } from "~/server/content/shipped";
import { resources } from "~/server/pages/resources";
import { workshopFiles } from "~/server/pages/workshop-files";
import { withValue } from "~/site/data-paths";
import { shortRevision } from "~/site/forms";
import { routesOf } from "~/web/for-server";
import { contactFields } from "../support/client";
import { samplePhoto, uploadPicture } from "../support/pictures";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

const site = shippedSite();
const pdf = `%PDF-1.7\n${"price ".repeat(100_000)}`;

async function edit(admin, id: string, fields: object) {
  const path = `/api/admin/content/${id}`;
  const { version, data } = (await admin("GET", path)).body;
  await admin("PUT", path, { version, data: { ...data, ...fields } });
  return admin("POST", `${path}/publish`);
}

async function uploadPdf({ origin }, { cookie }) {
  const body = new FormData();
  body.append("file", new Blob([pdf]), "prices.pdf");
  return (await fetch(`${origin}/api/admin/files`, { method: "POST", headers: { cookie }, body })).json();
}

test("Coming Soon gives strangers one page by every route, and staff the site", async () => {
  const app = await startApp();
  const admin = await app.logIn();
  const [logo, photo] = [
    await uploadPicture(app, admin, await samplePhoto(600, 400)),
    await uploadPicture(app, admin, await samplePhoto(640, 480)),
  ];
  const file = await uploadPdf(app, admin);
  const brand = { picture: `picture:${logo.id}`, name: "written beside the logo", ground: "a white panel" };
  await edit(admin, "brand", { logo: brand });
  const bing = '<meta name="msvalidate.01" content="0123456789ABCDEF" />';
  expect((await edit(admin, "company", { googleVerification: bing })).body.detail).toContain("not Google's tag");
  await edit(admin, "company", {
    googleVerification: " <meta content=“abc_DEF-123” name=“google-site-verification”>",
    bingVerification: "0123456789ABCDEF",
  });
  await admin("PUT", "/api/admin/redirects", [{ from: "/old", to: "/about" }]);
  await edit(admin, "shared", { comingSoon: "We open in <May>. Call {company.phone}." });
  const tags = /google-site-verification" content="abc_DEF-123".*msvalidate.01" content="0123456789ABCDEF"/;
  expect((await app.call("GET", "/")).text).toMatch(tags);
  const other = await startAppWith(app.env);
  expect((await app.call("PATCH", "/api/admin/launch", { live: false })).status).toBe(401);
  expect((await admin("PATCH", "/api/admin/launch", { live: false })).body).toMatchObject({ live: false });

  const { text: page, status } = await app.call("GET", "/");
  expect(status).toBe(200);
  expect(page).toMatch(tags);
  expect(page).toContain(`We open in &lt;May&gt;. Call ${site.company.phone}.`);
  await expect.poll(async () => (await other.call("GET", "/about")).text).toContain("Coming soon");

  const routes = routesOf(site);
  const addresses = [...routes, ...resources, ...workshopFiles(site, routes)].map(({ path }) => path);
  const odd = ["/old", "/About/", "//about", "/%61bout", "/admin/x", "/about?/admin", "/.vite/manifest.json"];
  const images = Object.values(shippedImages).map(({ src }) => src);
  const open = [];
  for (const path of [...addresses, ...odd, ...images, file.url, `/pictures/${photo.id}`, `/pictures/${logo.id}`]) {
    const { text } = await app.call("GET", path, undefined, { cookie: "desk_session=ended" });
    if (text !== page) open.push(path);
    for (const sample of [site.company.blurb.slice(0, 30), "Penetration Testing", 'href="/about', "sitemap.xml"])
      expect(text.includes(sample), `${sample} in ${path}`).toBe(false);
  }
  const art = ["mailbox", "access-control", site.documents["page.newsletter"].scene].map((name) => `/art/${name}.svg`);
  expect(new Set(open)).toEqual(
    new Set([
      ...["/admin", "/newsletter/confirm", "/newsletter/unsubscribe", "/robots.txt"],
      ...["/favicon.svg", "/favicon.ico", "/apple-touch-icon.png", `/pictures/${logo.id}`, ...art],
    ]),
  );
  for (const [needed] of page.matchAll(/\/(assets|pictures|art)\/[\w./-]+/g))
    expect((await app.call("GET", needed)).status, needed).toBe(200);
  expect((await app.call("GET", "/feed.xml")).status).toBe(404);
  expect((await app.call("GET", "/healthz")).status).toBe(200);
  expect((await app.call("POST", "/newsletter/unsubscribe?token=x")).text).not.toContain('href="/about');

  for (const path of ["/", "/about", "/old", "/feed.xml", "/art/florida.svg", file.url, `/pictures/${photo.id}`]) {
    const { text, headers } = await admin("GET", path);
    expect(text).not.toBe(page);
    expect(headers.get("cache-control"), path).toMatch(/^private, (?!public)/);
  }
  expect((await admin("GET", "/about")).text).toContain("Not public yet");
  expect((await app.call("GET", "/about")).text).toBe(page);

  const { name, email, message } = contactFields;
  const sent = await app.call("POST", "/api/forms/contact", {
    answers: { name, email, message },
    revision: shortRevision,
    captchaToken: await app.solveCaptcha(),
  });
  expect(sent.body).toHaveProperty("reference");
  expect((await admin("GET", `/api/admin/leads?q=${sent.body.reference}`)).text).toContain(message);

  await admin("PATCH", "/api/admin/launch", { live: true });
  const about = await app.call("GET", "/about");
  expect(about.text).not.toMatch(/Not public yet|Coming soon/);
  expect(about.headers.get("cache-control")).toBe("no-cache");
});

describeOnBothDatabases("a later release", (engine) => {
  const release = shippedSite({
    ...shippedSources,
    "page.about": withValue(shippedSources["page.about"], ["hero", "title"], "Words of a release"),
    "article.added": { title: "Added", date: "2025-01-02", body: "By a release." },
  });

  test.each(["untouched", "launched", "edited"])("meets a site that is %s", async (state) => {
    const first = await startApp(engine);
    const owner = await first.logIn();
    if (state === "launched") await owner("PATCH", "/api/admin/launch", { live: true });
    if (state === "edited") await edit(owner, "company", { name: "Gulf IT" });
    await first.close();

    const app = await startAppWith(first.env, release);
    const follows = state === "untouched";
    expect((await app.call("GET", "/about")).text.includes("Words of a release")).toBe(follows);
    expect((await app.call("GET", "/blog/added")).status).toBe(follows ? 200 : 404);
    const admin = await app.logIn();
    const history = (await admin("GET", "/api/admin/content/page.about/history")).body;
    expect(history.map(({ live }) => live)).toEqual(follows ? [true] : [true, false]);
    await admin("POST", "/api/admin/content/article.added/publish");
    expect((await app.call("GET", "/blog/added")).status).toBe(200);
  });
});

describeOnBothDatabases("the ZIP of the website", (engine) => {
  test("holds everything, and the import reads its articles back", async () => {
    const app = await startApp(engine);
    const admin = await app.logIn();
    const { id } = await uploadPicture(app, admin, await samplePhoto(640, 480));
    await uploadPdf(app, admin);
    const draft = { title: "The #1 risk: ñ", date: "2025-01-02", scene: `picture:${id}`, body: "One\n\n---\n\nTwo" };
    await admin("PUT", "/api/admin/content/article.mine", { version: 0, data: draft });
    expect((await app.call("GET", "/api/admin/website.zip")).status).toBe(401);

    const headers = { cookie: admin.cookie };
    const reply = await fetch(`${app.origin}/api/admin/website.zip`, { headers });
    const zip = unzipSync(new Uint8Array(await reply.arrayBuffer()));
    expect(strFromU8(zip["files/prices.pdf"])).toBe(pdf);
    expect(strFromU8(zip[`pictures/${id}.webp`].subarray(8, 12))).toBe("WEBP");
    expect(JSON.parse(strFromU8(zip["pages/page.about.json"]))).toEqual(shippedSources["page.about"]);
    expect(zip).toHaveProperty(["forms/form.contact.json"]);

    const articles = Object.keys(zip).filter((name) => name.endsWith(".md"));
    expect(articles).toHaveLength(site.articles.length + 1);
    for (const name of articles) {
      const imported = await fetch(`${app.origin}/api/admin/articles/import?name=copy-${name.split("/").at(-1)}`, {
        method: "POST",
        headers: { ...headers, "content-type": "text/markdown" },
        body: strFromU8(zip[name]),
      }).then((answer) => answer.json());
      const original = shippedSources[imported.id.replace("copy-", "")] ?? draft;
      expect((await admin("GET", `/api/admin/content/${imported.id}`)).body.data).toEqual(original);
    }
  });
});
