import { chromium } from "@playwright/test";
import { limits } from "~/domain/limits";
import { parseConfig } from "~/server/config/config";
import { storeAddresses } from "~/server/content/addresses";
import { addRevision, lockDocument, updateDocument } from "~/server/content/drafts";
import { readRedirects } from "~/server/content/redirects";
import { openDatabase } from "~/server/db/database";
import { countRows } from "~/server/db/listing";
import { readState } from "~/server/db/site-state";
import { findLightChromium } from "../scripts/find-chromium";
import type { SiteProcess } from "../test/support/site-process";
import { exportOf, importsPath, sendFile, whenDone } from "../test/support/wordpress";
import { median, memoryOf, milliseconds, type Row, whole, withSite } from "./measure";

const sentence = "Test the generator under load, and keep a copy of the backups well inland. ";
const paragraph = `<p>${sentence.repeat(2)}<strong>Write down</strong> who calls whom when the <em>power</em> fails, and when it returns.</p>`;

/** From the last key to the words standing in the page beside the field. */
async function previewDelay(site: SiteProcess): Promise<Row> {
  const browser = await chromium.launch({ executablePath: findLightChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    const [name, value] = (await site.logIn()).cookie.split("=");
    await page.context().addCookies([{ name, value, url: site.origin }]);
    await page.goto(`${site.origin}/admin?section=website&doc=page.home&field=hero.title`);
    const times = [];
    for (let round = 0; round < 9; round++) {
      await page.locator('[id="field-hero.title"]').fill(`Headline ${round}`);
      const isShown = `document.querySelector('iframe[title="Preview"]')?.contentDocument.querySelector("h1")?.textContent === "Headline ${round}"`;
      times.push(
        await milliseconds(async () => {
          while (!(await page.evaluate(isShown))) await page.waitForTimeout(10);
        }),
      );
    }
    const took = median(times);
    return { what: "Preview of Home after typing", target: "500 ms", measured: `${whole(took)} ms`, met: took < 500 };
  } finally {
    await browser.close();
  }
}

/** Imports a page and a post from WordPress, each of about 900 words and a link. */
async function importSamples(site: SiteProcess): Promise<void> {
  const origin = "https://old.example";
  const parts = [1, 2, 3, 4, 5].map((number) => `<h2>Part ${number}</h2>${paragraph.repeat(5)}`).join("");
  const html = `${parts.replaceAll("backups", "backups of note-0")}<p><a href="${origin}/?p=2">More</a></p>`;
  const items = ["page", "post"].map((type, index) => ({ id: index + 1, slug: `note-${index}`, type, html }));
  const admin = await site.logIn();
  await whenDone(admin, (await sendFile(site, admin, importsPath, exportOf(origin, items))).id);
}

/** Fills the stopped site with copies of those, three posts to each page, and with the addresses that an import leaves. */
async function fillTo(site: SiteProcess, count: number): Promise<void> {
  const db = await openDatabase(parseConfig(site.env));
  await db.transaction().execute(async (db) => {
    const [former, redirects] = [JSON.parse(await readState(db, "formerAddresses")), await readRedirects(db)];
    const samples = db.selectFrom("revisions").select("data");
    for (let number = await countRows(db.selectFrom("documents")); number < count; number++) {
      const [kind, sample, folder] = number % 4 ? ["article", "note-1", "/blog"] : ["custom", "note-0", ""];
      const { data } = await samples.where("document_id", "=", `${kind}.${sample}`).executeTakeFirstOrThrow();
      const edit = { id: `${kind}.note-${number}`, by: { name: "Import" } };
      await lockDocument(db, edit);
      const copy = data.replace(/(?<!\/)note-\d/g, `note-${number}`);
      await updateDocument(db, edit, { published_id: await addRevision(db, edit, "published", copy) });
      const to = `${folder}/note-${number}`;
      former[to] = { document: edit.id };
      redirects.push({ from: `/?p=${number}`, to }, { from: `/2021/note-${number}`, to });
    }
    await storeAddresses(db, { former, redirects });
    await db.deleteFrom("readings").execute();
  });
  await db.destroy();
}

/** Starts count until the first page. All but the first start are medians of three, and `publish` is the slowest kind's. */
async function timesWith(site: SiteProcess, count: number): Promise<Record<"first" | "start" | "publish", number>> {
  await site.stop();
  await fillTo(site, count);
  const starts = [];
  for (let round = 0; round < 4; round++) {
    if (round > 0) await site.stop();
    starts.push(await milliseconds(() => site.start().then(() => site.call("GET", "/"))));
  }
  const admin = await site.logIn();
  if ((await admin("GET", "/api/admin/content")).body.some(({ problem }) => problem))
    throw new Error("Some documents are not being served.");
  async function publish(id: string, change: (data, words: string) => object): Promise<number> {
    const path = `/api/admin/content/${id}`;
    const times = [];
    for (let round = 0; round < 3; round++) {
      const { version, data } = (await admin("GET", path)).body;
      await admin("PUT", path, { version, data: { ...data, ...change(data, `Gulf Coast ${version}`) } });
      times.push(
        await milliseconds(async () => {
          const reply = await admin("POST", `${path}/publish`);
          if (reply.status !== 200) throw new Error(reply.text);
        }),
      );
    }
    return median(times);
  }
  const publishes = [
    await publish("article.note-1", ({ body }, words) => ({ body: `${words}\n\n${body}` })),
    await publish("custom.note-0", ({ hero }, title) => ({ hero: { ...hero, title } })),
    await publish("company", (_data, name) => ({ name })),
  ];
  return { first: starts[0], start: median(starts.slice(1)), publish: Math.max(...publishes) };
}

async function amongDocuments(site: SiteProcess): Promise<Row[]> {
  await importSamples(site);
  const half = await timesWith(site, limits.documents / 2);
  const { now } = memoryOf(site);
  const all = await timesWith(site, limits.documents);
  const row = (what: string, step: keyof typeof all, seconds: number, more = ""): Row => ({
    what: `${what} with ${whole(limits.documents)} documents, and against half as many`,
    target: `${seconds} s, 2 times`,
    measured: `${whole(all[step])} ms, ${(all[step] / half[step]).toFixed(1)} times ${whole(half[step])} ms${more}`,
    met: all[step] < seconds * 1000 && all[step] <= half[step] * 2,
  });
  return [
    row("Start", "start", 3, `; ${whole(all.first)} ms once after each new build`),
    row("Slowest publish", "publish", 1),
    {
      what: `Memory after publishing among ${whole(limits.documents / 2)} documents`,
      target: "Under 220 MB",
      measured: `${whole(now)} MB; ${whole(memoryOf(site).now)} MB among twice as many`,
      met: now < 220,
    },
  ];
}

export async function benchEditing(): Promise<Row[]> {
  return [await withSite(0, previewDelay), ...(await withSite(0, amongDocuments))];
}
