// Picks from the site's style sheet what one page could need: little enough to put in the page.
import { type ChildNode, parse } from "postcss";
import { type Declaration, withoutIdleVariables } from "./css-variables";

/** A rule, or an at-rule with declarations of its own. It has a use if the page names all that some selector needs. */
interface Rule {
  selectors: { text: string; needs: string[] }[];
  declarations: Declaration[];
}
interface Block {
  opening: string;
  inside: Piece[];
}
type Piece = Rule | Block | string;

const partOfField = /^:(-moz-ui|:-webkit-(search|date|calendar|inner|outer)|:file-selector|:placeholder)/;
const innermostCall = /:([\w-]+)\(([^()]*)\)/;

/** The classes and elements without which a selector matches nothing. */
function needsOf(selector: string): string[] {
  if (partOfField.test(selector)) return ["input"];
  // An escaped sign becomes its code between % and ;, so that it is not taken for syntax.
  let rest = selector
    .replace(/\\([0-9a-f]{1,6}) ?|\\(.)/g, (_all, code, sign) => `%${code ?? sign.codePointAt(0).toString(16)};`)
    .replace(/\[[^\]]*\]/g, "");
  // Nothing is needed of a negation, or of a list of alternatives.
  while (innermostCall.test(rest))
    rest = rest.replace(innermostCall, (_all, name, inside) =>
      /^(is|where|has)$/.test(name) && !inside.includes(",") ? ` ${inside} ` : " ",
    );
  return (rest.match(/(?<=\.)[\w%;-]+|(?<=^|[ >+~])[a-z][a-z0-9]*/g) ?? []).map((name) =>
    name.replace(/%(\w+);/g, (_all, code) => String.fromCodePoint(Number.parseInt(code, 16))),
  );
}

function piecesOf(node: ChildNode): Piece[] {
  if (node.type !== "rule" && node.type !== "atrule") return [];
  const declarations = (node.nodes ?? []).flatMap((child) =>
    child.type === "decl" ? { name: child.prop, value: child.value + (child.important ? "!important" : "") } : [],
  );
  if (node.type === "rule")
    return [{ selectors: node.selectors.map((text) => ({ text, needs: needsOf(text) })), declarations }];
  if (!node.nodes) return [`${node};`];
  if (node.name === "keyframes" || node.name === "font-face") return [`${node}`];
  // Tailwind gives its variables their defaults twice: by @property, and by a rule for older browsers. The rule serves all.
  if (node.name === "property") return [];
  const inside = node.nodes.flatMap(piecesOf);
  if (node.name === "supports" && `${node.first}`.startsWith("*,")) return inside;
  const opening = `@${node.name}${node.raws.afterName}${node.params}`;
  return [declarations.length > 0 ? { selectors: [{ text: opening, needs: [] }], declarations } : { opening, inside }];
}

/** A page's elements, its classes and its scripts. Its prose would only name rules by accident. */
function usageIn(markup: string): string {
  const parts = markup.match(/<script type="module">.*?<\/script>|(?<=<)[a-z0-9]+|(?<= class=")[^"]*|var\(--[\w-]+/gs);
  return String(parts?.join(" ")).replaceAll("&amp;", "&").replaceAll("&gt;", ">").replaceAll("&#x27;", "'");
}

/** `scripts` is the text of the files that the page may load. */
export function criticalCssOf(css: string): (markup: string, scripts?: string) => string {
  let sheet: Piece[] | undefined;
  return (markup, scripts = "") => {
    sheet ??= parse(css).nodes.flatMap(piecesOf);
    const text = `${usageIn(markup)} ${scripts}`;
    const words = new Set(text.split(/[\s"`]|\$\{|\}/));
    const selectorOf = ({ selectors }: Rule): string =>
      selectors.flatMap(({ text, needs }) => (needs.every((word) => words.has(word)) ? text : [])).join();

    const used = new Map<Rule, string>();
    (function find(pieces: Piece[]): void {
      for (const piece of pieces) {
        if (typeof piece === "string") continue;
        if ("inside" in piece) find(piece.inside);
        else if (selectorOf(piece)) used.set(piece, selectorOf(piece));
      }
    })(sheet);

    const tidy = withoutIdleVariables(
      [...used].map(([{ declarations }, selector]) => ({ selector, declarations })),
      text,
    );
    function print(piece: Piece): string {
      if (typeof piece === "string") return piece;
      const [opening, body] =
        "inside" in piece
          ? [piece.opening, piece.inside.map(print).join("")]
          : [used.get(piece), used.has(piece) ? tidy(piece.declarations) : ""];
      return body && `${opening}{${body}}`;
    }
    const kept = sheet.map(print).join("");
    return kept.replace(/@keyframes ([\w-]+)\{.*?\}\}/g, (frames, name) => (kept.split(name).length > 2 ? frames : ""));
  };
}
