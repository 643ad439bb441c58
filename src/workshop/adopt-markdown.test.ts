import { expect, test } from "vitest";
import { parseBody } from "~/site/articles/body";
import { adoptMarkdown } from "./adopt-markdown";

test.each([
  ["# One\n\n## Two\n\n```sh\n# a comment\n```", "## One\n\n### Two\n\n```sh\n# a comment\n```"],
  ["One\n===\n\nTwo\n---\n\n> # Three", "## One\n\n### Two\n\n> ## Three"],
  ["\x1b[32mPassed\x1b[0m", "Passed"],
  ["##Tight", "## Tight"],
  ['<h1 id="own">One</h1>\n\n[Up](#own)', "## One {#own}\n\n[Up](#own)"],
  [
    'See <a href="https://example.com/a_b" target="_blank">**the** guide</a>.',
    "See [**the** guide](https://example.com/a_b).",
  ],
  ['- <span style="color:red">Red</span> and <EM>slanted</EM>', "- Red and *slanted*"],
  ['<b class="x">Price:</b>ten', "<b>Price:</b>ten"],
  ["Mail.[^a]\n\n[^a]: In <cite>The Report</cite>, page 4.", "Mail.[^a]\n\n[^a]: In The Report, page 4."],
  ['[Out](https://example.com){:target="_blank"}', "[Out](https://example.com)"],
  ["<!-- wp:paragraph -->\n<p>2 * 3, &lt;b&gt; and H<sub>2</sub>O</p>", "2 \\* 3, \\<b> and H<sub>2</sub>O"],
  ["<details>\n<summary>More</summary>\n\nSome *words*.\n\n</details>\n\nEnd.", "**More**\n\nSome *words*.\n\nEnd."],
  ["<ol>\n<li>One</li>\n\n<li>Two</li>\n</ol>", "1.  One\n2.  Two"],
  ["<pre>a  *b*</pre>", "~~~~\na  *b*\n~~~~"],
  ['<figure><img src="/a.png" alt="A rack"><figcaption>Ours</figcaption></figure>', "![A rack](/a.png)\n\nOurs"],
  [
    '<table><tr><th>Shift<th>Hours</tr>\n\n<tr><td rowspan="2">Day<td>8|5<tr><td>9<br>6</table>',
    "| Shift | Hours |\n| --- | --- |\n| Day | 8\\|5 |\n|  | 9<br>6 |",
  ],
])("%j becomes %j, which can be published", (theirs, ours) => {
  expect(adoptMarkdown(theirs)).toBe(ours);
  expect(() => parseBody(ours)).not.toThrow();
});

test.each([
  "## One\n\n* Type `<a href=x>y</a>` or \\\\<server name>.\n\n      <b>code</b>\n\n<!-- <b>later</b> -->",
  "```html\n<p>One</p>\n\n\n\n<h1>Two</h1>\n```",
  "<Table>\nWords\n</Table>",
  "<script>alert(1)</script>",
  "Open <b>\\\\<server name></b> now",
  `${">".repeat(30)} <b>deep</b>`,
])("%j stays as it is", (text) => {
  expect(adoptMarkdown(text)).toBe(text);
});

test("an embed is kept, for the check to name", () => {
  const text = adoptMarkdown('<div class="video"><iframe src="https://example.com/v"></iframe></div>');
  expect(() => parseBody(text)).toThrow("line 1: HTML");
});
