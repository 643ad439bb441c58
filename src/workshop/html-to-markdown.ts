// HTML from another blog, as an article's Markdown. What Markdown cannot say, such as a video, stays as it is, so that
// the article's check names it and nothing is lost in silence.
import TurndownService from "turndown";

const emphases: Record<string, string> = { B: "**", STRONG: "**", I: "*", EM: "*", S: "~~", DEL: "~~", STRIKE: "~~" };
const embeds = /^(iframe|video|audio|embed|object|svg|math|form|canvas|script)$/i;
const block = (text: string): string => `\n\n${text}\n\n`;

/** `**Price:**ten` is not bold, so emphasis that touches a word stays a tag. */
function emphasis(content: string, { nodeName, textContent, previousSibling, nextSibling }: HTMLElement): string {
  const joins = [
    `${previousSibling?.textContent?.at(-1) ?? " "}${textContent.at(0)}`,
    `${nextSibling?.textContent?.at(0) ?? " "}${textContent.at(-1)}`,
  ];
  const tag = nodeName === "STRIKE" ? "s" : nodeName.toLowerCase();
  const marks = emphases[nodeName];
  const [open, close] = joins.some((join) => /^[\p{L}\p{N}]\S/u.test(join))
    ? [`<${tag}>`, `</${tag}>`]
    : [marks, marks];
  return content.replace(/\S(.*\S)?/g, (line) => `${open}${line}${close}`);
}

/** Markdown has no merged cells. Without blanks in their place, the cells after them would slide into other columns. */
function table({ rows, caption }: HTMLTableElement, convert: (node: HTMLElement) => string): string {
  const grid = Array.from(rows, (): string[] => []);
  for (const [top, row] of Array.from(rows).entries()) {
    let left = 0;
    for (const cell of Array.from(row.cells)) {
      const span = (name: string): number => Math.min(100, Math.max(1, Number(cell.getAttribute(name)) || 1));
      while (grid[top]?.[left] !== undefined) left++;
      for (const covered of grid.slice(top, top + span("rowspan")))
        for (let column = left; column < left + span("colspan"); column++) covered[column] = "";
      grid[top]?.splice(left, 1, convert(cell).replaceAll("|", "\\|").replace(/ *\n+/g, "<br>"));
    }
  }
  const width = Math.max(0, ...grid.map(({ length }) => length));
  const line = (cells: string[]): string => `| ${Array.from(cells, (cell) => cell ?? "").join(" | ")} |`;
  const [head = [], ...body] = grid;
  const lines = [Object.assign(Array(width), head), Array(width).fill("---"), ...body].map(line);
  return block(caption ? convert(caption) : "") + block(lines.join("\n"));
}

export function converter(): TurndownService {
  const service: TurndownService = new TurndownService({
    headingStyle: "atx",
    codeBlockStyle: "fenced",
    bulletListMarker: "-",
    hr: "---",
    // An embed has no text, which makes it and whatever holds only it blank.
    blankReplacement: (content, node) =>
      embeds.test(node.nodeName) && !node.matches("script")
        ? node.outerHTML
        : "isBlock" in node && node.isBlock
          ? block(content)
          : content,
  });
  const rules: [TurndownService.Filter, TurndownService.ReplacementFunction][] = [
    [({ nodeName }) => nodeName in emphases, emphasis],
    [["sub", "sup", "kbd", "mark", "ins", "u"], (content, { localName }) => `<${localName}>${content}</${localName}>`],
    [["summary", "dt"], (content) => block(`**${content.trim().replace(/^\*\*(.*)\*\*$/, "$1")}**`)],
    ["q", (content) => `“${content}”`],
    [
      ({ nodeName, id }) => /^H\d$/.test(nodeName) && /^[\w-]+$/.test(id),
      (content, { nodeName, id }) => block(`${"#".repeat(Number(nodeName[1]))} ${content} {#${id}}`),
    ],
    [
      ({ nodeName, firstChild }) => nodeName === "PRE" && firstChild?.nodeName !== "CODE",
      (_content, { textContent }) => block(`~~~~\n${textContent.trimEnd()}\n~~~~`),
    ],
    ["table", (_content, node) => table(node as HTMLTableElement, (part) => service.turndown(part))],
    [({ nodeName }) => embeds.test(nodeName), (_content, { outerHTML }) => outerHTML],
    ["style", () => ""],
  ];
  for (const [filter, replacement] of rules) service.addRule(String(filter), { filter, replacement });
  return service;
}

const ofHtml = converter();
const escapeMarks = ofHtml.escape;
// The text `&lt;b&gt;` must not turn into a tag.
export const escapeText = (text: string): string => escapeMarks(text).replace(/<|&(?=#?\w+;)/g, "\\$&");
ofHtml.escape = escapeText;

const withinMarkdown = converter();
withinMarkdown.escape = (text) => text.replaceAll("<", "&lt;");

export const htmlToMarkdown = (html: string): string => ofHtml.turndown(html);

/** For an element in a line of Markdown, where the text between the tags is Markdown already. */
export const inlineHtmlToMarkdown = (html: string): string => withinMarkdown.turndown(html);
