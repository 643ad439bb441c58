import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { type Item, Library } from "./items";
import { ExportRefusal, readExport } from "./read-export";

const folder = mkdtempSync(join(tmpdir(), "export-"));
afterAll(() => rmSync(folder, { recursive: true }));

const meta = (key: string, value: string) =>
  `<wp:postmeta><wp:meta_key>${key}</wp:meta_key><wp:meta_value><![CDATA[${value}]]></wp:meta_value></wp:postmeta>`;
const upload = (id: number, name: string) =>
  `<item><wp:post_id>${id}</wp:post_id><wp:post_type>attachment</wp:post_type>
  <wp:attachment_url>https://old.example/wp-content/uploads/2024/05/${name}</wp:attachment_url></item>`;
const sample = `<?xml version="1.0" encoding="UTF-8" ?>
<rss version="2.0" xmlns:wp="https://wordpress.org/export/1.2/"><channel>
<title>Old &amp; Co</title><link>https://old.example/</link><wp:wxr_version>1.2</wp:wxr_version>
<wp:category><wp:term_id>4</wp:term_id><wp:cat_name>Storms</wp:cat_name></wp:category>
<item><title>Café &amp;amp; <![CDATA[<em>bar</em>]]>&nbsp;Wi-Fi</title><link>https://old.example/2024/caf%c3%a9/</link>
<content:encoded><![CDATA[One\v ]]]]><![CDATA[> two]]></content:encoded>
<wp:post_id>7</wp:post_id><wp:post_name>caf%c3%a9</wp:post_name><wp:post_type>post</wp:post_type>
<wp:post_date>2024-05-01 22:30:00</wp:post_date><wp:post_date_gmt>2024-05-02 02:30:00</wp:post_date_gmt>
<wp:status>publish</wp:status><wp:post_password>open-sesame</wp:post_password>
<category domain="category">Uncategorized</category><category domain="category">Cabling</category>
<category domain="category">Storms</category><category domain="post_tag">wifi</category>
${meta("_yoast_wpseo_primary_category", "4")}${meta("_wp_old_slug", "coffee")}${meta("_thumbnail_id", "8")}
${meta("_yoast_wpseo_metadesc", "Advice from %%sitename%%.")}${meta("_yoast_wpseo_title", "%%cf_unknown%% now")}
<wp:comment><wp:comment_author_email>reader@example.org</wp:comment_author_email>
<wp:commentmeta><wp:meta_key>_thumbnail_id</wp:meta_key><wp:meta_value>reader</wp:meta_value></wp:commentmeta></wp:comment>
</item>${upload(8, "rack-scaled.jpg")}${upload(9, "ad-300x250.png")}${upload(10, "ad-728x90.png")}
</channel></rss>`;

async function read(content: string | Buffer) {
  const items: Item[] = [];
  writeFileSync(join(folder, "export.xml"), content);
  const site = await readExport(join(folder, "export.xml"), (item) => items.push(item));
  return { site, items };
}

test("an export gives plain items, without passwords or comments", async () => {
  const { site, items } = await read(sample);
  expect(site).toEqual({ title: "Old & Co", address: "https://old.example" });
  expect(items[0]).toMatchObject({
    title: "Café & bar Wi-Fi",
    slug: "café",
    html: "One ]]> two",
    hasPassword: true,
    date: "2024-05-01",
    publishedAt: "2024-05-02T02:30:00.000Z",
    categories: ["Storms", "Cabling"],
    tags: ["wifi"],
    description: "Advice from Old & Co.",
    searchTitle: "",
    coverId: "8",
    otherLinks: ["https://old.example/?p=7", "https://old.example/2024/coffee/"],
  });
  expect(JSON.stringify(items)).not.toMatch(/reader|sesame/);
});

test.each([
  ["among a plugin's warnings", `\n<b>Warning</b>: x<br />\n${sample}\n<p>Cached & done`],
  ["saved by Notepad", Buffer.from(`\uFEFF${sample.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["in an older encoding", Buffer.from(sample.replace("UTF-8", "ISO-8859-1"), "latin1")],
])("it reads the same %s", async (_how, content) => {
  expect((await read(content)).items[0]).toEqual((await read(sample)).items[0]);
});

test.each([
  ["", "not a WordPress export"],
  ["<!doctype html><p>Log in", "not a WordPress export"],
  [
    "<rss><channel><link>https://old.example</link><item><title>A feed</title></item></channel></rss>",
    "not a WordPress",
  ],
  ["PK\x03\x04", "Unpack it"],
  [sample.replace("<rss", '<!DOCTYPE rss [<!ENTITY a "b">]><rss'), "declares XML entities"],
  [sample.slice(0, 900), "cut short"],
  [sample.replace("</channel></rss>", ""), "cut short"],
  [`${sample.slice(0, sample.indexOf("<wp:post_id>"))}</rss>`, "cut short"],
])("what is no whole export is refused (%#)", async (content, message) => {
  const refusal = await read(content).catch((error) => error);
  expect(refusal).toBeInstanceOf(ExportRefusal);
  expect(refusal.message).toContain(message);
});

test("each copy of a picture leads to its upload", async () => {
  const library = new Library();
  for (const item of (await read(sample)).items) library.add(item);
  const idAt = (name: string) => library.uploadAt(`http://www.old.example/wp-content/uploads/2024/05/${name}`)?.id;
  const names = ["rack.jpg", "rack-300x188.jpg?w=2", "ad-728x90-300x37.png", "ad-300x250.png", "other.jpg"];
  expect(names.map(idAt)).toEqual(["8", "8", "10", "9", undefined]);
});
