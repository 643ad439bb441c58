// Brings any HTML down to what an article can say, with our addresses in it.
import { unescape as percentDecoded } from "node:querystring";
import { videoAt } from "~/site/video";
import { all, blocks, create, headings, parseHtml, rename, replace, unwrap, wordsOf } from "./dom";
import { isPictureFile, type References } from "./references";

const unseen =
  "script,style,noscript,template,title,svg,canvas,input,select,textarea,.screen-reader-text,.wp-block-file__embed,a + .wp-block-file__button";
const sameAs = { b: "strong", i: "em", cite: "em", var: "em", s: "del", strike: "del", tt: "code", samp: "code" };
const wordsOnly = `${headings},pre,code`;
const marks = ["strong", "em", "del", "u", "ins", "mark", "sub", "sup", "kbd", "code"];

function dropUnseen(body: HTMLElement, references: References): void {
  if (body.querySelector("form input"))
    references.note("It had a form, which is left out. Add one of this site's forms if you need it.");
  if (body.querySelector("script[src]") && !body.querySelector("blockquote, iframe"))
    references.note("It ran a script from another address, which is left out with whatever it showed.");
  for (const element of all(body, `${unseen},form label,form button,li hr,td hr,th hr`)) element.remove();
}

/** An article has no players, so each becomes a link. So does an address on a line of its own, as in WordPress. */
function linkEmbeds(body: HTMLElement, references: References): void {
  const linkTo = (element: Element, typed: string): void => {
    const url = references.whole(typed);
    const video = url && videoAt(url.href);
    const file = url && /[^/]+\.\w{3,4}$/.exec(percentDecoded(url.pathname))?.[0];
    const words = video ? `Watch on ${video.host}` : (file ?? `Open on ${url?.hostname}`);
    const link = create(element, "a", element.getAttribute("title") || words);
    link.setAttribute("href", video?.href ?? typed);
    if (typed && url) replace(element, create(element, "p", link));
    else element.remove();
  };
  for (const element of all(body, "iframe,video,audio,object,embed")) {
    const sources = [element, ...all(element, "source,embed")].flatMap((source) =>
      ["data-src", "src", "data"].map((name) => source.getAttribute(name)),
    );
    linkTo(element, sources.find(Boolean) ?? "");
  }
  for (const line of all(body, "p,.wp-block-embed__wrapper,.wp-block-embed")) {
    const text = wordsOf(line);
    if (!/^https?:\/\/\S+$/.test(text) || line.querySelector("a,code,img")) continue;
    if (videoAt(text)) linkTo(line, text);
    else {
      const link = create(line, "a", text);
      link.setAttribute("href", text);
      replace(line, create(line, "p", link));
    }
  }
}

function placePictures(body: HTMLElement, references: References): void {
  for (const image of all(body, "img")) {
    const said = (name: string): string => (image.getAttribute(name) ?? "").replace(/\s+/g, " ").trim();
    const link = image.closest("a");
    const href = link?.getAttribute("href") ?? "";
    const source = said("data-src") || said("data-lazy-src") || said("src");
    // It opened the same picture, larger or on a page of its own.
    const enlarges = isPictureFile(href) || /attachment/.test(href + link?.rel) || references.isPageOfUpload(href);
    if (link && enlarges && !wordsOf(link)) unwrap(link);
    if (/\b(wp-smiley|emoji)\b/.test(said("class"))) replace(image, said("alt"));
    else if (!source || (said("width") === "1" && said("height") === "1")) image.remove();
    else {
      const picture = references.picture(
        source,
        said("alt"),
        wordsOf(image.closest("figure")?.querySelector("figcaption")),
      );
      if (!picture) image.remove();
      for (const [name, value] of Object.entries(picture ?? {})) image.setAttribute(name, value);
      for (let line = image.closest(wordsOnly); line; line = image.closest(wordsOnly)) line.before(image);
    }
  }
}

/** A table that only lays a page out, or holds more than a cell of ours can, is read cell by cell. */
export function flattenTable(table: Element): void {
  const own = all(table, "caption,thead,tbody,tfoot,tr,th,td").filter((part) => part.closest("table") === table);
  for (const part of [...own, table]) rename(part, "div");
}

function tidyBlocks(body: HTMLElement): void {
  for (const listing of all(body, "pre")) {
    for (const lineBreak of all(listing, "br")) replace(lineBreak, "\n");
    const text = listing.textContent.replace(/^\s*\n/, "").trimEnd();
    if (listing.matches(".wp-block-verse")) {
      const lines = text.split("\n").flatMap((line) => [line, create(listing, "br")]);
      replace(listing, create(listing, "p", ...lines));
    } else replace(listing, text ? create(listing, "pre", create(listing, "code", text)) : "");
  }
  for (const table of all(body, "table")) {
    const hasColumns = table.querySelector("td + td, th + td, th + th, td + th");
    if (!hasColumns || !wordsOf(table) || table.querySelector(`table,pre,blockquote,${headings}`)) flattenTable(table);
  }
  for (const list of all(body, "ul.wp-block-gallery,ul.blocks-gallery-grid")) {
    for (const entry of all(list, "li")) rename(entry, "div");
    rename(list, "div");
  }
  for (const list of all(body, "li + ul, li + ol")) list.previousElementSibling?.appendChild(list);
  for (const caption of all(body, "figcaption,.wp-caption-text"))
    replace(caption, create(caption, "p", create(caption, "em", ...Array.from(caption.childNodes))));
  for (const term of all(body, "dt,summary"))
    replace(term, create(term, "p", create(term, "strong", ...Array.from(term.childNodes))));
}

/**
 * They start at the second level and skip none, since a screen reader finds its way by them. Returns them by each
 * anchor that is on one, in it or just before it, since a link within a text can lead nowhere else.
 */
function rankHeadings(body: HTMLElement): Map<string, Element> {
  const targets = new Map<string, Element>();
  const above: number[] = [];
  for (const heading of all(body, headings)) {
    for (const lineBreak of all(heading, "br")) replace(lineBreak, " ");
    // One that was never closed holds the text after it.
    if (heading.querySelector(blocks))
      heading.after(...all(heading, blocks).filter((part) => part.parentElement?.closest(blocks) === heading));
    if (!wordsOf(heading)) {
      rename(heading, "div");
      continue;
    }
    const before = heading.previousElementSibling;
    const anchors = [
      heading,
      ...all(heading, "*"),
      ...(before && !wordsOf(before) ? [before, ...all(before, "*")] : []),
    ];
    const level = Number(heading.nodeName[1]);
    while ((above.at(-1) ?? 0) >= level) above.pop();
    const ranked = rename(heading, `h${Math.min(6, above.push(level) + 1)}`);
    for (const anchor of anchors) targets.set(anchor.id || (anchor.getAttribute("name") ?? ""), ranked);
  }
  targets.delete("");
  return targets;
}

function placeLinks(body: HTMLElement, references: References, targets: Map<string, Element>): void {
  for (const link of all(body, "a")) {
    const typed = link.getAttribute("href")?.trim() ?? "";
    const heading = typed.startsWith("#") ? targets.get(percentDecoded(typed.slice(1))) : undefined;
    if (heading && !heading.id) heading.id = typed.replace(/[^\w-]/g, "") || "part";
    const isShown = (wordsOf(link) || link.querySelector("img")) && !link.parentElement?.closest("a,code");
    const href = heading ? `#${heading.id}` : isShown && /^[^#]/.test(typed) && references.link(typed);
    if (!href || !isShown) {
      unwrap(link);
      continue;
    }
    link.setAttribute("href", href);
    if (!link.querySelector(blocks)) continue;
    // A whole card was the link.
    const label = create(link, "a", wordsOf(link.querySelector(headings) ?? link).slice(0, 80) || href);
    label.setAttribute("href", href);
    link.after(create(link, "p", label));
    unwrap(link);
  }
}

/** Markdown's marks cannot span paragraphs, stand within their like, or touch it. */
function tidyMarks(body: HTMLElement): void {
  for (const [tag, same] of Object.entries(sameAs)) for (const element of all(body, tag)) rename(element, same);
  for (const element of all(body, "*"))
    if (!element.matches(`${blocks},${marks},a,br,img,q,table *`) || element.matches("span,font")) unwrap(element);
  for (const element of all(body, `${marks},q`)) {
    if (element.parentElement?.matches("pre")) continue;
    const isIdle = !wordsOf(element) || element.parentElement?.closest(`${element.localName},code`);
    const breaks = element.matches("strong,em,del,code") ? "img" : "img,br";
    if (isIdle || element.querySelector(`${blocks},${breaks}`)) unwrap(element);
  }
  for (const element of all(body, marks.join())) {
    const before = element.previousSibling;
    if (before?.nodeName !== element.nodeName) continue;
    before.appendChild(element);
    unwrap(element);
  }
  for (const lineBreak of all(body, "code br")) replace(lineBreak, " ");
  body.normalize();
  // "![" would start a picture.
  for (const link of all(body, "a")) if (link.previousSibling?.nodeValue?.endsWith("!")) link.before(" ");
}

export function tidy(html: string, references: References): HTMLElement {
  const body = parseHtml(html.replace(/&nbsp;|&#160;|[\u00a0\u2028\u2029]/g, " "));
  dropUnseen(body, references);
  linkEmbeds(body, references);
  placePictures(body, references);
  tidyBlocks(body);
  placeLinks(body, references, rankHeadings(body));
  tidyMarks(body);
  return body;
}
