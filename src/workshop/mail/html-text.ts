import { blocks, parseHtml } from "../wordpress/dom";

const ownLines = new Set([...blocks.split(","), "tr"]);
const unseen = new Set(["head", "script", "style", "title"]);
/** Stands for "start a line here, unless one has just started". */
const edge = "\v";

const settled = (text: string): string =>
  text
    .split(edge)
    .map((piece) => piece.replace(/^ +/gm, "").replace(/\n$/, " ").replace(/^ $/, "\u00a0"))
    .filter(Boolean)
    .join("\n");

function textOf(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return String(node.nodeValue).replace(/[ \t-\r]+/g, " ");
  const tag = node.nodeName.toLowerCase();
  if (unseen.has(tag)) return "";
  if (tag === "br") return "\n";
  const inner = tag === "pre" ? String(node.textContent) : Array.from(node.childNodes, textOf).join("");
  if (tag === "blockquote") return edge + settled(inner).replace(/^/gm, "> ") + edge;
  if (tag === "td" || tag === "th") return `${inner} `;
  const href = (tag === "a" && (node as Element).getAttribute("href")) || "";
  if (href.startsWith("http") && !href.includes(inner.trim())) return `${inner} <${href}>`;
  return ownLines.has(tag) ? edge + inner + edge : inner;
}

/** As a mail program would write its plain twin, with quotes marked by ">". */
export const htmlText = (html: string): string => settled(textOf(parseHtml(html))).replaceAll("\u00a0", " ");
