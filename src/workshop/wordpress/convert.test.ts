import fc from "fast-check";
import { expect, test } from "vitest";
import { articleSchema } from "~/site/articles/article-schema";
import { parseBody } from "~/site/articles/body";
import { parseProse, plainWords } from "~/site/prose";
import { page } from "~/site/schemas/page";
import type { Item } from "~/site/wordpress/items";
import { type Order, wordpressArticle, wordpressPage } from "./convert";

const old = "https://old.example";
const rack = `${old}/wp-content/uploads/rack-scaled.jpg`;
const small = `${old}/wp-content/uploads/rack-300x188.jpg`;
const blank = { parentId: "", link: "", title: "", excerpt: "", html: "", fileUrl: "", alt: "" };

function order(html: string, more: Partial<Item> = {}): Order {
  const item = { ...blank, id: "1", slug: "storms", title: "Storms", date: "2024-05-01", categories: [], tags: [] };
  return {
    site: { title: "Old & Co", address: old },
    item: { ...item, description: "", searchTitle: "", link: `${old}/storms/`, html, ...more } as Item,
    parts: [
      { ...blank, id: "8", parentId: "1", fileUrl: rack, alt: "A rack" },
      { ...blank, id: "9", html: '<p>Call us.</p><!-- wp:block {"ref":9} /-->' },
    ],
    addresses: { [rack]: "/pictures/abc", [`${old}/plan/`]: "/blog/plan" },
  };
}

const picture = "![A rack](/pictures/abc)";

test.each([
  ["One\ntwo\n\n<!--more-->Three<!--nextpage-->Four", "One  \ntwo\n\nThree\n\nFour"],
  [`[caption id="a"]<a href="${rack}"><img src="${small}"></a> Ours[/caption]`, `${picture}\n\n*Ours*`],
  ["[gallery]", picture],
  ['<h1>A</h1><h4 id="b">B</h4><a href="#b">to B</a> <a href="#c">to C</a>', "## A\n\n### B {#b}\n\n[to B](#b) to C"],
  ['<a href="../plan/#top">Plan</a> <a href="javascript:go()">Go</a>', "[Plan](/blog/plan) Go"],
  ["https://youtu.be/abcdefghijk", "[Watch on YouTube](https://www.youtube.com/watch?v=abcdefghijk)"],
  ["It [sic] is [see note 2], [[gallery]]", "It \\[sic\\] is \\[see note 2\\], \\[gallery\\]"],
  ["[code]a[i] < b[/code]", "```\na[i] < b\n```"],
  ["<pre>a  \n\n\n \nb</pre>", "```\na  \n\n\n \nb\n```"],
  ['[et_pb_row][et_pb_toggle title="Why %22us%22?"]Care.[/et_pb_toggle][/et_pb_row]', '## Why "us"?\n\nCare.'],
  ['[vc_single_image image="8"][vc_btn title="Go" link="url:%2Fplan%2F|title:x"]', `${picture}\n\n[Go](/blog/plan)`],
  ["[fusion_text][fusion_dropcap]W[/fusion_dropcap]e care.[/fusion_text]", "We care."],
  ['<!-- wp:block {"ref":9} /-->', "Call us."],
  ["<table><tr><td><h2>Laid</h2></td><td>out</td></tr></table>", "## Laid\n\nout"],
])("%s", (html, markdown) => {
  expect(wordpressArticle(order(html)).data.body).toBe(markdown);
});

test("a post says what it needs, and what it did without", () => {
  const html = `<img src="${small}"><a href="/a.pdf">List</a> <a href="https://else.example/">Else</a>[wpforms id="3"]`;
  const { data, needs, notes } = wordpressArticle({ ...order(html, { title: "" }), addresses: {} });
  expect(needs.map(({ kind, url }) => `${kind} ${url}`)).toEqual([`picture ${rack}`, `document ${old}/a.pdf`]);
  expect(data).toMatchObject({ title: "List Else", body: "List [Else](https://else.example/)" });
  expect(notes.join()).toMatch(/a form.*rack-300x188.*a\.pdf/);
});

test("a page gets a hero, and a section for each heading, picture and table", () => {
  const table = "<table><tr><th>Day</th><th>Open</th></tr><tr><td>Monday</td><td>8</td></tr></table>";
  const { data } = wordpressPage(order(`Hello.\n<h2>Story</h2><img src="${small}">We began.<h2>Hours</h2>${table}`));
  expect(data.hero).toMatchObject({ title: "Storms", lead: "Hello." });
  expect(data.sections).toMatchObject([
    { type: "picture", title: "Story", scene: "picture:abc", intro: "We began." },
    { type: "table", title: "Hours", table: { columns: ["Day", "Open"], rows: [["Monday", "8"]] } },
  ]);
});

const marks =
  "{{a}}|{% b %}|$a_b$|:smile:|::: |: x|##a|1) |~~a~~|!|.|(|&lt;div&gt;|[sic]|[^1]|{company.x}|_|`|\\|\n|\n\n| |<br>|<hr>|</p>|<b>|---|=";
const tags =
  "p|div|h1|h3|b|strong|em|u|sup|span|code|pre|blockquote|figcaption|li|dt|q|a href='/plan/'|a href='#x'|h2 id='x'";
const wrappers = [
  ...tags.split("|").map((tag) => [`<${tag}>`, `</${tag.split(" ")[0]}>`]),
  ["<ul><li>", "</li></ul>"],
  ["<table><tr><td>a</td><td>b</td></tr><tr><td>c</td><td>", "</td></tr></table>"],
  ['<div>[et_pb_blurb title="T"]', "[/et_pb_blurb]</div>"],
];
const { anyHtml } = fc.letrec<{ anyHtml: string; wrapped: string }>((tie) => ({
  anyHtml: fc
    .array(
      fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom("WORD", " WORD ", `<img src="${small}">`),
        fc.constantFrom(...marks.split("|")),
        { weight: 2, arbitrary: tie("wrapped") },
      ),
      { minLength: 1, maxLength: 4 },
    )
    .map((parts) => parts.join("")),
  wrapped: fc.tuple(fc.constantFrom(...wrappers), tie("anyHtml")).map(([[open, close], inner]) => open + inner + close),
}));

test("any text can be published, keeps its words and shows no markup", () => {
  const count = (text: string) => text.split("WORD").length;
  const markup = /\*|\]\([/#]|<\/?(strong|em|u|sup|img)\b|\{#/;
  fc.assert(
    fc.property(anyHtml, (html) => {
      const { body } = articleSchema.parse(wordpressArticle(order(html)).data);
      const { introductionHtml, sections } = parseBody(body);
      const shown = plainWords(
        introductionHtml + sections.map(({ heading, html }) => heading.replaceAll("<", "&lt;") + html).join(""),
      );
      expect(count(shown), body).toBeGreaterThanOrEqual(count(html));
      expect(shown, body).not.toMatch(markup);

      const data = page.parse(wordpressPage(order(html)).data);
      expect(count(JSON.stringify([data.hero, data.sections]))).toBeGreaterThanOrEqual(count(html));
      for (const { body, intro } of data.sections as { body?: string; intro?: string }[])
        expect(parseProse(body ?? intro ?? ""), body ?? intro).toBeTypeOf("string");
    }),
    { seed: 22, numRuns: 150 },
  );
});
