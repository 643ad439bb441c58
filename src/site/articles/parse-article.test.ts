import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { linksOfServices } from "../../../test/support/sections";
import { within } from "../mistakes";
import { nameInPath, readArticleFile, withFileLines } from "./article-file";
import { articleSlug } from "./article-schema";
import { parseBody } from "./body";
import { markdown } from "./markdown";
import { parseArticle, parseArticles } from "./parse-article";

const file = "content/blog/storm-plan.md";
const setting = {
  categories: [{ name: "Cybersecurity" }, { name: "Managed IT", formerNames: ["Support"] }],
  links: linksOfServices(["managed-it", "network-cabling"]),
  defaults: { author: "The firm", scene: "reading-room" },
  pictures: {},
  images: { "/images/a%20rack.png": { src: "/assets/rack.webp" } },
};
const parse = (source: string) => {
  const article = within(file, () => parseArticle("storm-plan", readArticleFile(source), setting));
  return { ...article, ...parseBody(article.body) };
};
const sample = `---
title: A storm plan for the café
excerpt: What to do in May.
category: Managed IT
date: 2025-05-01
author: Help Desk team
tags:
  - Storms
  - Backups
scene: cloud-migration
services: managed-it
statistics:
  - value: 99.20
    label: Restored
    description: Of files.
    publisher: Example Institute
    year: 2024
    url: https://example.com/report
callToAction: Ask us for a plan
---

Opening words
on two lines.

## Before the *storm*

Test the generator.

## Conclusion

Start early.
`;

const edited = (from: string | RegExp, to: string) => parse(sample.replace(from, () => to));
const sectionHtml = (markdown: string) => edited("Test the generator.", markdown).sections[0].html;

test("reads the fields and splits the text at its headings", () => {
  expect(parse(sample)).toMatchObject({
    slug: "storm-plan",
    path: "/blog/storm-plan",
    dateText: "May 1, 2025",
    tags: ["Storms", "Backups"],
    statistics: [{ value: "99.20", year: "2024" }],
    callToAction: { title: "Ask us for a plan" },
    introductionHtml: "<p>Opening words\non two lines.</p>\n",
    sections: [{ id: "1-before-the-storm", heading: "Before the storm", html: "<p>Test the generator.</p>\n" }],
    conclusionHtml: "<p>Start early.</p>\n",
  });
});

test("times the reading at 200 words a minute, leaving link addresses out", () => {
  expect(parse(sample).readTime).toBe("1 min read");
  expect(edited("Start early.", "[word](https://example.com/a) ".repeat(1400)).readTime).toBe("7 min read");
});

test("gives like headings different anchors", () => {
  const { sections } = edited("## Conclusion", "## Before the storm\n\nAgain.\n\n## Conclusion");
  expect(new Set(sections.map(({ id }) => id)).size).toBe(2);
});

test.each([
  ["Windows line ends", sample.replaceAll("\n", "\r\n")],
  ["old Mac line ends", sample.replaceAll("\n", "\r")],
  ["a byte order mark", `\uFEFF${sample}`],
  ["trailing spaces", sample.replace(/(?<!words)\n/g, "  \n")],
  ["no-break spaces", sample.replaceAll(" ", "\u00A0")],
  ["blank lines first", `\n\n${sample}`],
  ["no final line end", sample.trimEnd()],
  ["decomposed accents", sample.normalize("NFD")],
  ["a category in another case", sample.replace("Managed IT", "managed it")],
  ["a scene and a service in words", sample.replace("cloud-migration", "Cloud Migration").replace("-it", " IT")],
  ["tags on one line", sample.replace("\n  - Storms\n  - Backups", " Storms ,Backups, Storms,")],
  ["a quoted date", sample.replace("2025-05-01", '"2025-05-01"')],
  ["a category's former name", sample.replace("Managed IT", "Support")],
  ["entities and emphasis in its title", sample.replace("plan for the café", "**plan** for the caf&#233;")],
  ["a date in words", sample.replace("2025-05-01", "May 1, 2025")],
  ["a comment", sample.replace("2025-05-01", "2025-05-01 # before the season")],
])("a file with %s reads the same", (_name, source) => {
  expect(parse(source)).toEqual(parse(sample));
});

describe("a mistake is reported with its file and field", () => {
  test.each([
    [/^title.*\n/m, "", "title is missing"],
    ["services:", "servces:", "servces is not a field; the fields here are title, "],
    ["publisher:", "publsher:", "statistics > entry 1 > publsher is not a field"],
    ["Managed IT", "。", "category needs a letter or a digit"],
    ["2025-05-01", "05/01/2025", "date should be a day such as"],
    ["2025-05-01", "2025-02-30", "date should be a day"],
    ["cloud-migration", "clouds", "scene should be one of"],
    ["managed-it", "managed-it, fencing", "services > entry 2 should be one of managed-it, "],
    ["year: 2024", "year: 24", "statistics > entry 1 > year should be a four-digit year"],
    ["https://example.com/report", "example.com", "statistics > entry 1 > url should be a link"],
    ["A storm plan", "Storms: a plan", "line 2 (title: Storms: a plan for the café) cannot be read"],
    ["A storm plan", "The #1 plan", "line 2 (title: The #1 plan for the café) would be cut short"],
    ["A storm plan for the café", "*New*", "line 2 (title: *New*) "],
    ["author:", "date: 2025-05-02\nauthor:", "line 6 (date: 2025-05-02) cannot be read"],
    ["---\n", "", "front matter is missing"],
    ["é", "\uFFFD", "encoding is not UTF-8"],
    [
      "## Before the *storm*",
      "# Before",
      'body needs a change on line 4: the heading "Before", which should start with ##',
    ],
    ["## Before the *storm*", "##Before", 'body needs a change on line 4: the heading "##Before", which needs a space'],
    [
      "Start early.",
      "[Start](javascript:alert(1))",
      'body needs a change on line 10: a link to "javascript:alert(1)", which should',
    ],
    [
      "Start early.",
      "![Map](https://example.com/a.png)",
      'body needs a change on line 10: the picture "https://example.com/a.png"',
    ],
  ])("%s changed to %j", (from, to, message) => {
    expect(() => edited(from, to)).toThrow(`${file}: ${message}`);
  });

  test("every wrong field is listed at once", () => {
    expect(() => edited(/^(title|date).*\n/gm, "")).toThrow(/title is missing.*\n.*date is missing/);
  });

  test("a file name that cannot be an address comes with one that can", () => {
    expect(() => parseArticle("Storm Plan", readArticleFile(sample), setting)).toThrow("rename it to storm-plan.md");
  });
});

test("HTML in the text stays text", () => {
  expect(sectionHtml("<script>alert(1)</script>")).toBe("<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>\n");

  const piece = fc.constantFrom(
    "<script>",
    "</script>",
    "<body onload=x>",
    "<b>",
    "</b>",
    '[^"><script>]',
    "<!--",
    "<b",
    ">",
    "\n",
    "*",
    "`",
    "a",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      expect(markdown.parse(pieces.join(""))).not.toMatch(/<(script|body|b[^>lr]|!--)/);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("a table aligns its columns without style attributes", () => {
  const html = sectionHtml("| Item | Cost |\n| :-- | --: |\n| Fuel | $90 |");
  expect(html).toContain('<td align="right">$90</td>');
  expect(html).not.toContain("style=");
});

test("the example in the manual is a valid article", () => {
  const [, example] = /```markdown\r?\n(.*?)```/s.exec(readFileSync("docs/articles.md", "utf8"));
  expect(parse(example).sections).toHaveLength(1);
});

test("a title, a date and a text are enough", () => {
  expect(parse("---\ntitle: Hiring\ndate: 2025-05-01\n---\nWe need a *technician* &amp; a van.")).toMatchObject({
    excerpt: "We need a technician & a van.",
    lead: "",
    author: "The firm",
    scene: "reading-room",
    sections: [],
    conclusionHtml: "",
  });
});

test.each([
  ["Visit us:  \n100 Example Street", "Visit us:<br>100 Example Street"],
  ["H<sub>2</sub>O<br>next <!-- to do -->", "H<sub>2</sub>O<br>next </p>"],
  ["<!-- one\n\ntwo -->\n\nOpen \\\\<server name>", "<p>Open \\&lt;server name&gt;</p>"],
  ["> [!WARNING]\n> Unplug it.", "<p><strong>Warning</strong><br>Unplug it."],
  ["- [x] Tested", 'aria-label="Done">☑</span> Tested'],
  ["Done :tada: at 1:100:5", "Done 🎉 at 1:100:5"],
  ["From $5 to $10, or `{{ x }}`", "From $5 to $10, or <code>{{ x }}</code>"],
  ["![A rack](</images/a rack.png>)", '<img src="/images/a%20rack.png" alt="A rack">'],
])("%j renders as on GitHub", (text, html) => {
  expect(sectionHtml(text)).toContain(html);
});

test.each([
  ["![A tidy rack](/images/rack.png)", 'the picture "/images/rack.png"'],
  ["[see](#nowhere)", 'a link to "#nowhere", but no such heading'],
  ["Mail.[^9]", "the footnote mark [^9]"],
  ['<iframe src="https://example.com"></iframe>', "HTML"],
  ["{{< youtube abc >}}", "a template tag"],
  ["{% include note.html %}", "a template tag"],
  ['<Chart kind="bar" />', "a component"],
  ["<Callout>Hi</Callout>", "a component"],
  ['[gallery ids="1,2"]', "a shortcode"],
  ["[TOC]", "a shortcode"],
  ["*[MFA]: Two steps", "an abbreviation"],
  ["So $x^2$ grows", "a formula"],
  ["```mermaid\ngraph TD\n```", "a mermaid block"],
  ["Term\n: Meaning", "a definition list"],
])("%j is reported by its line in the file", (text, problem) => {
  const source = sample.replace("Test the generator.", () => text);
  const line = sample.split("\n").indexOf("Test the generator.") + 1;
  const message = () => {
    try {
      parse(source);
    } catch (error) {
      return withFileLines(error.message, source);
    }
  };
  expect(message()).toContain(`body needs a change on line ${line}: ${problem}`);
});

test("links reach headings by GitHub's names, and links to pages are listed", () => {
  const { sections, links } = edited(
    "Test the generator.",
    "[a](#backups--recovery) [b](#tapes) [c](#own) [d](#conclusion) [e](/about#team) [f](https://example.com)\n\n" +
      "## Backups &amp; recovery\n\n### Tapes\n\n### Disks {#own}",
  );
  expect(sections[1]).toEqual({
    id: "2-backups-recovery",
    heading: "Backups & recovery",
    html: '<h3 id="2-tapes">Tapes</h3>\n<h3 id="2-disks">Disks</h3>\n',
  });
  expect(sections[0].html.match(/#[\w-]+/g)).toEqual([
    "#2-backups-recovery",
    "#2-tapes",
    "#2-disks",
    "#conclusion",
    "#team",
  ]);
  expect(links).toEqual(["/about#team"]);
});

test("footnotes are numbered by first use and link both ways", () => {
  const { sections, footnotesHtml } = edited(
    "Test the generator.",
    "Mail.[^b] Post.[^A][^b]\n[^a]: Annual *report*,\npage 4.\n\n[^b]: One.\n\n    Two.\n\n[^unused]: Gone.",
  );
  expect(sections[0].html.replace(/<[^>]*>/g, "")).toBe("Mail.1 Post.21\n");
  expect(sections[0].html.match(/id="[^"]*"/g)).toEqual(['id="footnote-mark-1"', 'id="footnote-mark-2"']);
  expect(footnotesHtml).toMatch(/^<ol><li id="footnote-1"><p>One.<\/p>\n<p>Two. <a href="#footnote-mark-1"/);
  expect(footnotesHtml).toContain('<li id="footnote-2"><p>Annual <em>report</em>,\npage 4. <a');
  expect(footnotesHtml).not.toContain("Gone");
});

test.each([
  [
    "Hugo",
    "+++\ntitle = 'Storms'\ndate = 2025-05-01T23:30:00-05:00\ndraft = true\nsummary = 'In May.'\ncategories = ['Support', 'Wind']\nweight = 3\n+++",
  ],
  [
    "Hugo, in JSON",
    '{\n  "title": "Storms", "date": "2025-05-01", "draft": true,\n  "description": "In May.", "categories": ["Support"], "tags": ["Wind"]\n}',
  ],
  [
    "Jekyll",
    "---\nlayout: post\ntitle: Storms\npublished: false\nexcerpt: In May.\ncategories: [Support, Wind]\ntags: []\n---",
  ],
  [
    "Astro",
    "---\npubDate: 'May 01 2025'\ndraft: true\ndescription: In May.\ncategory: Support\ntags: [Wind]\n---\n\n# Storms",
  ],
])("front matter from %s is understood", (_engine, top) => {
  expect(readArticleFile(`${top}\n\nText.\n`, "2025-05-01-storms.md")).toEqual({
    title: "Storms",
    date: "2025-05-01",
    excerpt: "In May.",
    category: "Support",
    tags: ["Wind"],
    draft: true,
    body: "Text.",
  });
});

test.each([
  ["_posts/2025-05-01-storms.md", ""],
  ["20250501_storms.md", ""],
  ["blog/2025/05/01/storms/index.md", ""],
  ["blog\\2025-05-01-storms\\index.md", ""],
  ["storms.md", "---\npermalink: /2025/05/01/storms/\n---\n"],
])("%s %j is dated and named by its path", (path, top) => {
  expect(readArticleFile(`${top}In May\n===\n\nText.`, path)).toMatchObject({ title: "In May", date: "2025-05-01" });
  expect(articleSlug(nameInPath(path))).toBe("storms");
});

test("an article moves to a new address, but not to another's, and its text is checked once", () => {
  const moved = { ...readArticleFile(sample), slug: "/blog/New Plan/" };
  const [article] = parseArticles({ "article.old": moved }, setting);
  expect(article).toMatchObject({ document: "article.old", path: "/blog/new-plan" });
  expect(parseArticle("old", moved, setting).links).toBe(article.links);
  expect(() => parseArticles({ "article.old": moved, "article.new-plan": readArticleFile(sample) }, setting)).toThrow(
    "article.old: slug is the address of",
  );
});
