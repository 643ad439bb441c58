import { unzipSync } from "fflate";
import sharp from "sharp";
import { expect, onTestFinished, test, vi } from "vitest";
import { shippedSite, shippedSources } from "~/server/content/shipped";
import { letterHtml } from "~/server/mail/letter";
import { drawingColors } from "~/site/palette";
import { buildSite } from "~/site/site";
import { routesOf } from "~/web/routes";
import { freshStorage } from "../support/databases";
import { startApp, startAppWith } from "../support/test-app";

const announcement = { text: "Closed for the storm.", firstDay: "2031-09-10", lastDay: "2031-09-11" };
const site = buildSite({
  ...shippedSources,
  company: { ...(shippedSources.company as object), name: "Gulf Coast, Inc.", timeZone: "America/Chicago" },
  brand: { mainColor: "#166534", accentColor: "#d32f2f" },
  navigation: { ...(shippedSources.navigation as object), announcement },
});
const shippedColors = /#(0a1c33|0b57c2|8cc8ff|ffb224|19437c|47586f)/i;

async function start() {
  const storage = await freshStorage();
  onTestFinished(() => storage.remove());
  const { app } = await startAppWith(storage.env, site);
  return async (url) => (await app.inject({ url })).body;
}

test("nothing keeps the shipped colors, and no page doubles the name's full stop", async () => {
  const read = await start();
  const home = (await read("/")).replaceAll("&amp;", "&");
  const [, drawing] = /src="(\/art\/[^"/]+)"/.exec(home);
  const [icon] = /\/art\/icons\/[^"]+/.exec(home);
  const pages = routesOf(site).map(({ path }) => path);
  const files = [drawing, "/art/florida.svg", "/favicon.svg", "/forms/penetration-testing-quote-request.html"];
  for (const path of [...pages, ...files]) {
    const text = await read(path);
    expect(shippedColors.exec(text)?.[0], path).toBeUndefined();
    expect(text.replace(/<[^>]*>/g, "").includes("Inc.."), path).toBe(false);
  }
  expect(await read(icon)).toContain(`stroke="${site.palette.link}"`);
  expect(await read(drawing)).toContain(site.palette.sky);
  expect(await read(drawing.replace("166534-d32f2f", "0b57c2-ffb224"))).toContain(drawingColors.sky);

  const letter = { to: [], subject: "Hello", heading: "Hello", paragraphs: [], button: { label: "Open", href: "/" } };
  const mail = letterHtml(letter, site, "https://www.example.org");
  expect(mail).toContain("background:#d32f2f;color:#ffffff");
  expect(mail).not.toMatch(shippedColors);
});

test("a cached page gains and loses the announcement at the office's midnight", async () => {
  const read = await start();
  onTestFinished(() => void vi.useRealTimers());
  const moments = { "10T04:59:59": false, "10T05:00:00": true, "12T04:59:59": true, "12T05:00:00": false };
  for (const [moment, isShown] of Object.entries(moments)) {
    vi.setSystemTime(new Date(`2031-09-${moment}Z`));
    expect((await read("/about")).includes(announcement.text), moment).toBe(isShown);
  }
});

test("an uploaded wordmark is on pages, ready for mail, on share images and in the Word file", async () => {
  const { origin, call, logIn } = await startApp();
  const admin = await logIn();
  const body = new FormData();
  body.set("alt", "Our logo");
  const wordmark = sharp({ create: { width: 600, height: 100, channels: 3, background: "#ff00ff" } });
  body.set("file", new Blob([new Uint8Array(await wordmark.png().toBuffer())]), "logo.png");
  const upload = await fetch(`${origin}/api/admin/pictures`, {
    method: "POST",
    body,
    headers: { cookie: admin.cookie },
  });
  const { id } = await upload.json();
  const { data, version } = (await admin("GET", "/api/admin/content/brand")).body;
  const logo = { picture: `picture:${id}`, name: "part of the logo", ground: "a white panel" };
  await admin("PUT", "/api/admin/content/brand", { version, data: { ...data, logo } });
  expect(await admin("POST", "/api/admin/content/brand/publish")).toMatchObject({ status: 200 });

  const tag = `<img src="/pictures/${id}-400.webp" alt="${shippedSite().company.name}"`;
  expect((await call("GET", "/about")).text.split(tag)).toHaveLength(3);
  expect((await call("GET", "/forms/penetration-testing-quote-request.html")).text).toContain(tag);

  const download = async (path) => Buffer.from(await (await fetch(origin + path)).arrayBuffer());
  async function showsLogo(file) {
    const pixels = await sharp(file).removeAlpha().raw().toBuffer();
    return pixels.some((red, at) => at % 3 === 0 && red > 230 && pixels[at + 1] < 30 && pixels[at + 2] > 230);
  }
  for (const path of ["/mail-logo.png", "/logo.png", "/share/about.png"])
    expect(await showsLogo(await download(path)), path).toBe(true);
  const parts = Object.entries(unzipSync(await download("/downloads/capability-statement.docx")));
  const images = parts.filter(([name]) => name.endsWith(".png"));
  expect(await Promise.all(images.map(([, file]) => showsLogo(file)))).toContain(true);
});
