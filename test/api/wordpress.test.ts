import { zipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { fetchOutside } from "~/server/http/fetch-outside";
import { startStandIn } from "../support/http-stand-in";
import { samplePhoto } from "../support/pictures";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";
import { exportOf, importsPath, sendFile, startOldSite, whenDone } from "../support/wordpress";

const uploads = "/wp-content/uploads/2021/03";
const [rack, door] = await Promise.all([samplePhoto(600, 400), samplePhoto(520, 400)]);
const files = { [`${uploads}/rack.jpg`]: rack, [`${uploads}/Prices.pdf`]: Buffer.from("%PDF-1 prices") };

function sampleExport(origin: string) {
  const html = `First words.\n\n<img src="${origin}${uploads}/rack-300x200.jpg" alt="A rack">
    \n\nSee <a href="${origin}/?p=2">the second</a>, <a href="/2021/secret/">a secret</a> and <a href="${uploads}/Prices.pdf">prices</a>.`;
  return exportOf(origin, [
    { id: 1, slug: "first", html, meta: { _thumbnail_id: 20, _yoast_wpseo_metadesc: "What came first." } },
    { id: 2, slug: "second", html: `A door.\n\n<img src="${uploads}/door.jpg" alt="A door">` },
    { id: 3, slug: "secret", password: "shh" },
    { id: 4, slug: "later", status: "future", date: "2099-01-01" },
    { id: 5, slug: "binned", status: "trash" },
    { id: 6, slug: "about", type: "page" },
    { id: 7, slug: "history", type: "page", html: "We began small.\n\n<h2>Today</h2>We are still here." },
    { id: 8, slug: "menu", type: "nav_menu_item" },
    { id: 20, slug: "rack", file: `${uploads}/rack.jpg` },
  ]);
}

describeOnBothDatabases("importing from WordPress", (engine) => {
  test("an export is brought over, brought again and undone", async () => {
    const old = await startOldSite((path) => files[path]);
    onTestFinished(old.close);
    const site = await startApp(engine);
    const admin = await site.logIn();
    const xml = sampleExport(old.origin);
    const leadsTo = async (path: string) => (await site.call("GET", path)).headers.get("location");
    const page = async (path: string) => (await site.call("GET", path)).text;

    for (const bad of ["Hello", xml.slice(0, -40), xml.replace("<rss", '<!DOCTYPE rss [<!ENTITY a "b">]><rss')])
      expect((await sendFile(site, admin, importsPath, bad)).status).toBe(400);
    expect((await admin("GET", importsPath)).body).toEqual([]);

    const first = await sendFile(site, admin, importsPath, xml);
    expect(first.status).toBe(202);
    const report = await whenDone(admin, first.id);
    expect(report.done).toBe(true);
    expect(report.items.map(({ from, state, path }) => [from, state, path])).toEqual([
      ["/2021/first/", "published", "/blog/first"],
      ["/2021/second/", "published", "/blog/second"],
      ["/2021/secret/", "draft", "/blog/secret"],
      ["/about/", "draft", "/about-2"],
      ["/history/", "published", "/history"],
      ["/2021/later/", "draft", "/blog/later"],
      ["/2021/binned/", "skipped", null],
    ]);
    expect(report.files.missing).toEqual([
      { from: `${old.origin}${uploads}/door.jpg`, reason: expect.stringMatching("404") },
    ]);
    expect(report.items[1].notes).not.toEqual([]);
    expect((await admin("GET", "/api/admin/content/article.later")).body.publishAt).toBe("2099-01-01T14:00:00.000Z");

    const picture = String(await leadsTo(`${uploads}/rack-300x200.jpg`));
    expect((await site.call("GET", picture)).headers.get("content-type")).toBe("image/webp");
    expect((await admin("GET", "/api/admin/content/article.first")).body.data).toMatchObject({
      date: "2021-03-04",
      category: "Storms",
      excerpt: "What came first.",
      scene: picture.replace("/pictures/", "picture:"),
    });
    const article = await page("/blog/first");
    for (const part of [`src="${picture}"`, 'href="/blog/second"', 'href="/files/prices.pdf"'])
      expect(article).toContain(part);
    expect(article).not.toContain("/blog/secret");
    expect(await page("/history")).toContain("We are still here.");
    const oldAddresses = ["/2021/first/", "/?p=2", "/?page_id=7", "/?page_id=6", "/category/storms/", "/2021/secret/"];
    const ends = ["/blog/first", "/blog/second", "/history", "/about", "/blog", null];
    expect(await Promise.all(oldAddresses.map(leadsTo))).toEqual(ends);
    const redirects = (await admin("GET", "/api/admin/redirects")).body;
    expect((await admin("PUT", "/api/admin/redirects", redirects)).body).toEqual(redirects);

    // The old site is down, a post has been edited, and a ZIP has the missing picture.
    old.close();
    const { data } = (await admin("GET", "/api/admin/content/article.first")).body;
    await admin("PUT", "/api/admin/content/article.first", { data: { ...data, title: "Edited" } });
    const documents = (await admin("GET", "/api/admin/content")).body.length;
    const { id } = await sendFile(site, admin, importsPath, xml, { preview: "true" });
    const zipTo = (bytes) => sendFile(site, admin, `${importsPath}/${id}/uploads`, bytes);
    expect((await zipTo("Hello")).status).toBe(400);
    expect(await zipTo(zipSync({ "uploads/2021/03/door.jpg": door }))).toEqual({ status: 200, found: 1 });
    expect(await page("/blog/second")).not.toContain('alt="A door"');
    for (const _time of [1, 2]) expect((await admin("POST", `${importsPath}/${id}/start`)).status).toBe(204);
    const again = await whenDone(admin, id);
    expect(again.items.filter(({ state }) => state !== "skipped")).toMatchObject([{ id: "article.second", notes: [] }]);
    expect(await page("/blog/second")).toContain('alt="A door"');
    expect((await admin("GET", "/api/admin/content")).body).toHaveLength(documents);

    for (const undone of [first.id, id]) {
      await admin("POST", `${importsPath}/${undone}/undo`);
      expect((await whenDone(admin, undone)).stage).toBe("undone");
    }
    expect((await admin("GET", "/api/admin/content")).body).toHaveLength(documents - 5);
    expect((await admin("GET", "/api/admin/content/article.first")).body.data.title).toBe("Edited");
    expect((await admin("GET", "/api/admin/pictures")).body.map(({ url }) => url)).toEqual([picture]);
    expect(await page("/blog/first")).not.toContain("/blog/second");
    expect(await Promise.all(oldAddresses.map(leadsTo))).toEqual(["/blog/first", null, null, null, null, null]);
  });

  test("two instances finish an import that a restart cut off", async () => {
    let answer = (_file: Buffer) => {};
    const held = new Promise<Buffer>((resolve) => {
      answer = resolve;
    });
    const old = await startOldSite((path) => (path.endsWith("rack.jpg") ? held : files[path]));
    onTestFinished(old.close);
    const site = await startApp(engine);
    const { id } = await sendFile(site, await site.logIn(), importsPath, sampleExport(old.origin));
    await vi.waitFor(() => expect(old.requests).toContain(`${uploads}/rack.jpg`), 10_000);
    await site.close();
    const [one] = [await startAppWith(site.env), await startAppWith(site.env)];
    answer(rack);
    const admin = await one.logIn();
    expect((await whenDone(admin, id)).items.filter(({ state }) => state === "published")).toHaveLength(3);
    expect((await admin("GET", "/api/admin/pictures")).body).toHaveLength(1);
    expect((await admin("GET", "/api/admin/content/article.first/history")).body).toHaveLength(1);
  });
});

test("the fetcher keeps to its bounds", async () => {
  const server = await startStandIn(({ response }) => response.end("fine"));
  const bounds = { siteUrl: "http://127.0.0.1:3000", mostBytes: 10, timeoutMs: 10_000 };
  const fetching = (changes = {}) => fetchOutside(server.url, { ...bounds, ...changes });
  // This address is only ever classed, as the site's own.
  await expect(fetching({ siteUrl: "https://203.0.113.5" })).rejects.toThrow("private network");
  expect(server.requests).toEqual([]);
  expect(String(await fetching())).toBe("fine");

  server.answer = ({ response }) => response.write("far more than ten bytes");
  await expect(fetching()).rejects.toThrow("larger than");
  server.answer = ({ response }) => response.writeHead(302, { location: "/again" }).end();
  await expect(fetching()).rejects.toThrow("too many times");
  server.answer = ({ response }) => response.writeHead(302, { location: server.url.replace("http", "ftp") }).end();
  await expect(fetching()).rejects.toThrow("http or https");
  server.answer = ({ response }) => response.write("slow");
  await expect(fetching({ timeoutMs: 50 })).rejects.toThrow("too long");
});
