// Finds the shortcodes in a text. An export does not list the old site's, so they are told from words by their shape.
import { decodeHTML, escapeUTF8 } from "entities";

export interface Shortcode {
  name: string;
  /** Plain text by name. Those with no name are together under "". */
  attributes: Record<string, string>;
  /** HTML, in which the shortcodes have been replaced. */
  content: string;
}

export const builders = /^(et_pb|vc|fusion|av|su|ux|cs|mk|nectar)_/;
const alwaysShortcodes = /^(gallery|playlist|toc|ez-toc|sitemap)$/;
const takesAnAddress = /^(youtube|vimeo|wpvideo|audio|video|embed|tweet|gist|soundcloud|googlemaps|dailymotion|ted)$/;

const pieces = new RegExp(
  [
    /\[(?<listing>code|sourcecode)(?:\s[^\]]*)?\](?<code>.*?)\[\/\k<listing>\]/.source,
    // What shows brackets as typed is matched to be passed over.
    /<(?<kept>pre|code|kbd|script|style)\b.*?<\/\k<kept>>|<!--.*?-->|<[a-z][^<>]*>/.source,
    /\[(?<escaped>\[[a-z][^[\]]*\](?:[^[\]]*\[\/[\w-]+\])?)\]/.source,
    /\[(?<closes>\/)?(?<name>[a-z][\w-]*)(?<rest>[\s=/](?:="[^"\n]*"|[^[\]])*?)?\]/.source,
  ].join("|"),
  "gis",
);
const attribute = /([\w-]+)\s*=\s*(?:["“”″]([^"“”″]*)["“”″](?=\s|\/?$)|"([^"]*)"|'([^']*)'|(\S+))|(\S+)/g;

function attributesOf(typed: string): Shortcode["attributes"] {
  const attributes: Shortcode["attributes"] = Object.create(null);
  const text = typed.includes('"') ? typed : typed.replace(/&(quot|#822[01]|#8243);/g, '"');
  for (const [, name = "", ...values] of text.replace(/^=|(?<=["'\s])\/$/g, "").matchAll(attribute)) {
    // Divi and WPBakery have their own ways to write quotation marks and brackets.
    const value = values
      .join("")
      .replace(/%22|``/g, '"')
      .replace(/%91|`\{`/g, "[")
      .replace(/%93|`\}`/g, "]");
    attributes[name.toLowerCase()] ??= decodeHTML(name && /url|link|src/.test(name) ? values.join("") : value).trim();
  }
  return attributes;
}

function isShortcode(name: string, rest: string, standsAlone: boolean): boolean {
  if (builders.test(name) || /^\s+[\w-]+=["'“”&]|(^|\s)\/$/.test(rest)) return true;
  if (name !== name.toLowerCase()) return standsAlone && !rest && name.includes("_");
  if (!rest) return alwaysShortcodes.test(name) || name.includes("_") || (standsAlone && name.includes("-"));
  if (takesAnAddress.test(name) && /^[\s=]+(https?:|\w*[A-Z\d]\w*(\s+\w+=|$))/.test(rest)) return true;
  return /^\s+[\w-]+=/.test(rest) && (standsAlone || /[_-]|^gallery$/.test(name) || /^\s+ids?=/.test(rest));
}

/** Replaces each with the HTML that `render` gives, the innermost first. Words in brackets, such as [sic], stay. */
export function replaceShortcodes(html: string, render: (shortcode: Shortcode) => string): string {
  const lastClosed = new Map([...html.matchAll(/\[\/([\w-]+)\]/g)].map((tag) => [tag[1]?.toLowerCase(), tag.index]));
  const whole: Shortcode = { name: "", attributes: {}, content: "" };
  const open: Shortcode[] = [];
  const write = (text: string): void => {
    (open.at(-1) ?? whole).content += text;
  };
  /** Those past `depth` had no end, so what followed them was not theirs. */
  const leaveUnclosed = (depth: number): void => {
    for (const unclosed of open.splice(depth)) write(render({ ...unclosed, content: "" }) + unclosed.content);
  };

  let end = 0;
  for (const { 0: typed, index, groups = {} } of html.matchAll(pieces)) {
    write(html.slice(end, index));
    end = index + typed.length;
    const { code, escaped, closes, name: typedName = "", rest = "" } = groups;
    const name = typedName.toLowerCase();
    const standsAlone = /^[\n>\]]?$/.test(html.charAt(index - 1)) && /^[\n<[]?$/.test(html.charAt(end));
    const shortcode = { name, attributes: attributesOf(rest), content: "" };
    if (code !== undefined) write(`\n\n<pre>${escapeUTF8(decodeHTML(code))}</pre>\n\n`);
    else if (!name) write(escaped ?? typed);
    else if (closes) {
      const depth = open.findLastIndex((other) => other.name === name);
      if (depth < 0) continue;
      leaveUnclosed(depth + 1);
      write(render(open.pop() as Shortcode));
    } else if ((lastClosed.get(name) ?? 0) > index && !/(^|["'\s])\/$/.test(rest)) open.push(shortcode);
    else write(isShortcode(typedName, rest, standsAlone) ? render(shortcode) : typed);
  }
  write(html.slice(end));
  leaveUnclosed(0);
  return whole.content;
}
