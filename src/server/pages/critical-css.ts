import { type ChildNode, parse } from "postcss";

const classPattern = /\.((?:[\w-]|\\[0-9a-f]{1,6} ?|\\.)+)/;

/** The first class in a selector, unescaped. For a utility, that is the utility itself. */
function leadingClass(selector: string): string | undefined {
  const name = classPattern.exec(selector.split(/:not\(|(?<!\\)\[/)[0] ?? "")?.[1];
  return name?.replace(
    /\\([0-9a-f]{1,6}) ?|\\(.)/g,
    (_escape, code, character) => character ?? String.fromCodePoint(Number.parseInt(code, 16)),
  );
}

/** A piece of a style sheet: its text, or nothing if a page with these words has no use for it. */
type Piece = (words: Set<string>) => string;

function block(opening: string, pieces: Piece[], closing: string): Piece {
  return (words) => {
    const inside = pieces.map((piece) => piece(words)).join("");
    return inside && opening + inside + closing;
  };
}

function textPiece(text: string, classes: (string | undefined)[] = [undefined]): Piece {
  return (words) => (classes.some((name) => name === undefined || words.has(name)) ? text : "");
}

function pieceOf(node: ChildNode): Piece {
  if (node.type === "rule") return textPiece(`${node}`, node.selectors.map(leadingClass));
  if (node.type !== "atrule") return textPiece(`${node}`);
  if (!node.nodes) return textPiece(`${node};`);
  if (node.name === "keyframes" || node.nodes.some(({ type }) => type === "decl")) return textPiece(`${node}`);
  return block(`@${node.name}${node.raws.afterName}${node.params}{`, node.nodes.map(pieceOf), "}");
}

/** Picks the rules of a style sheet that `usage` (a page's markup and scripts) could need: few enough to put in the page. */
export function criticalCssOf(css: string): (usage: string) => string {
  let sheet: Piece | undefined;
  return (usage) => {
    sheet ??= block("", parse(css).nodes.map(pieceOf), "");
    const text = usage.replaceAll("&amp;", "&").replaceAll("&gt;", ">").replaceAll("&#x27;", "'");
    return sheet(new Set(text.split(/[\s"`]|\$\{|\}/)));
  };
}
