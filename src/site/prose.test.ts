import fc from "fast-check";
import { expect, test } from "vitest";
import { htmlAt } from "../../test/support/pages";
import { articleSource, documentSources, siteWith } from "../../test/support/sites";
import { isPlain, parseProse, readProse } from "./prose";

test("plain words, which skip the parser, read as if they had not", () => {
  const pieces = [
    ..."ab é1 \n\n.,;:!?'\"()/%$&{}+-—¿#*_[]<>@=|`~\\\t",
    ...["\n\n", "{company.name}", "www.", "http://", "a.com", "amp;", ":smile:", "import x from 'y'", "word "],
  ];
  const texts = fc.sample(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }), { seed: 4, numRuns: 20_000 });
  const plain = texts.filter((text) => text.trim() && isPlain(text));
  expect(plain.length).toBeGreaterThan(1000);
  expect(plain.filter((text) => readProse(text, {}) !== parseProse(text.trimEnd()))).toEqual([]);
  expect(isPlain("¿Qué pasa? {company.name} answers 24/7: it's $50 (or 10%).\n\nCall us & ask.")).toBe(true);
});

const company = { ...(documentSources.company as object), name: "Tom & <Jo>" };

test("an article names the company wherever its words show, except in code", () => {
  const body =
    "{company.name} helps.[^1] `{company.x}`\n\n## Why {company.name}\n\n[Write](mailto:{company.email})\n\n[^1]: By {company.name}";
  const { excerpt: _none, ...fields } = articleSource();
  const site = siteWith({ company, "article.a": { ...fields, title: "Inside {company.name}", body } });
  expect(site.articles[0]).toMatchObject({ title: "Inside Tom & <Jo>", excerpt: "Tom & <Jo> helps. {company.x}" });
  const html = htmlAt(site, "/blog/a");
  for (const words of ["<p>Tom &amp; &lt;Jo&gt; helps.", "Why Tom &amp;", "By Tom &amp;", "<code>{company.x}</code>"])
    expect(html).toContain(words);
  expect(html).toContain(`<a href="mailto:${site.company.email}">Write`);
  expect(html).not.toContain("{company.name}");
});

test.for(["title", "body"])("an unknown detail in an article's %s is a mistake", (field) => {
  expect(() => siteWith({ "article.a": { ...articleSource(), [field]: "Call {company.fone}" } })).toThrow(
    `${field} names {company.fone}`,
  );
});
