import fc from "fast-check";
import { expect, test } from "vitest";
import { documentSources } from "../../../test/support/sites";
import { leavesOf, withValue } from "../data-paths";
import { Links } from "../links";
import { Mistakes } from "../mistakes";
import { buildSite } from "../site";
import { readArticleFile } from "./article-file";
import { parseBody } from "./body";
import { parseArticle } from "./parse-article";

const runs = (usual: number) => ({ seed: 18, numRuns: usual * Number(process.env.FUZZ_TIMES ?? 1) });
const textOf = (pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }).map((parts) => parts.join(""));
const odd = [
  "\n",
  "\n\n",
  " ",
  "    ",
  "\t",
  "\r",
  "a",
  "é",
  "\ud800",
  "\u2028",
  "%",
  "%e9",
  "\\",
  '"',
  "'",
  "constructor",
  "__proto__",
];

/** The result, or nothing after a refusal that we foresaw. */
function outcome(read) {
  try {
    return read();
  } catch (error) {
    expect(error).toBeInstanceOf(Mistakes);
    expect(error.message).not.toMatch(/\w+Error/);
  }
}

test("any Markdown is refused in words, or becomes HTML that holds only our own tags", () => {
  const marks =
    "> |- |1. |- [ ] |## |### |*|**|_|~~|`|```|[|]|](|)|![|](/|](#|(/a)|[a]: /|[a]|[^a]|[^a]: |:|:smile:|{#|}|$|<|>|<b>|</b>|<br>|<script>|<!--|-->|&|&#0;|&lt;|---|===|[!NOTE]|https://|javascript:|a@b.co";
  const ours =
    /^<\/?(p|h[2-6]|a|img|[uo]l|li|blockquote|pre|code|strong|em|del|b|br|hr|sup|span|div|t(able|head|body|r|h|d))( [a-z-]+="[^"]*")*>$/;
  fc.assert(
    fc.property(textOf([...marks.split("|"), "|", "|a|b|\n|-|-|\n", ...odd]), (text) => {
      const body = outcome(() => parseBody(text));
      if (!body) return;
      const html = [body.introductionHtml, ...body.sections.map(({ html }) => html), body.footnotesHtml].join("");
      for (const tag of html.match(/<[^>]*>?/g) ?? []) expect(tag).toMatch(ours);
      expect(html).not.toMatch(/<[^>]* href="(?!https?:|mailto:|tel:|[/#])/i);
    }),
    runs(1000),
  );
});

test("any front matter is refused in words, or becomes an article", () => {
  const setting = { categories: [], links: new Links([]), defaults: {}, pictures: {}, images: {} };
  const name = fc.constantFrom(
    ..."title date author authors tags categories services scene slug draft quote callToAction __proto__".split(" "),
  );
  const value = fc.oneof(
    fc.json({ maxDepth: 2 }),
    fc.constantFrom(
      "2025-02-30",
      "0000-01-01",
      "07:32:00",
      "May 99 2025",
      "{toString: a}",
      "[{name: {toString: a}}]",
      "{toString = 1}",
    ),
    textOf([
      "[",
      "]",
      "{",
      "}",
      ": ",
      "= ",
      ",",
      "- ",
      "&a ",
      "*a",
      "!!binary ",
      "!!set ",
      "? ",
      "|",
      "#",
      "1",
      ...odd,
    ]),
  );
  fc.assert(
    fc.property(fc.boolean(), fc.array(fc.tuple(name, value), { maxLength: 2 }), (isToml, fields) => {
      const [fence, sign] = isToml ? ["+++", " = "] : ["---", ": "];
      const file = [fence, ...fields.map((field) => field.join(sign)), fence, "# Storms", "Text."].join("\n");
      outcome(() => parseArticle("a", readArticleFile(file, "2025-01-02-a.md"), setting));
    }),
    runs(1000),
  );
});

test("any value in any document's field is refused in words, or becomes a site", () => {
  const place = fc
    .constantFrom(...Object.keys(documentSources), ...Array(20).fill("company"))
    .chain((id) =>
      fc.tuple(fc.constant(id), fc.constantFrom(...leavesOf(documentSources[id]).map(([field]) => field.split(".")))),
    );
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    textOf(["{company.", "name", "}", "#", "12", ":", "/", "picture:", ...odd]),
  );
  fc.assert(
    fc.property(place, value, ([id, path], value) => {
      outcome(() => buildSite({ ...documentSources, [id]: withValue(documentSources[id], path, value) }));
    }),
    runs(60),
  );
});

const table = (columns: number, rows: number) =>
  `${"|a".repeat(columns)}|\n${"|-".repeat(columns)}|\n${"b\n".repeat(rows - 1)}\n`;

test.each([
  ["quotes", (levels) => `${">".repeat(levels)} a`, 20, "more than 20 levels of"],
  ["lists", (levels) => `${"- ".repeat(levels)}a`, 20, "more than 20 levels of"],
  ["footnotes", (levels) => `${"[^a]: ".repeat(levels)}a`, 20, "more than 20 levels of"],
  ["emphasis", (levels) => `${"**".repeat(levels)}a${"**".repeat(levels)}`, 20, "more than 20 levels of"],
  ["one table", (rows) => table(100, rows), 200, "past 20,000 cells"],
  ["many tables", (count) => table(100, 10).repeat(count), 20, "past 20,000 cells"],
  ["headings", (count) => "## a\n".repeat(count), 1000, "more than 1,000 headings"],
  ["repeated links", (count) => `${"[a] ".repeat(count)}\n\n[a]: /${"b".repeat(9999)}`, 20, "200,000 characters"],
])("the limit on %s is exact", (_what, make, limit, problem) => {
  expect(() => parseBody(`Words.\n\n${make(limit)}`)).not.toThrow();
  expect(() => parseBody(`Words.\n\n${make(limit + 1)}`)).toThrow(new RegExp(`needs a change on line 3: .*${problem}`));
});
