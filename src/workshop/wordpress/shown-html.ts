// The HTML that WordPress and its page builders would have made of a stored text.
import { unescape as percentDecoded } from "node:querystring";
import { autop } from "@wordpress/autop";
import { escapeUTF8 } from "entities";
import { plainLine } from "~/site/wordpress/read-item";
import type { References } from "./references";
import { builders, replaceShortcodes, type Shortcode } from "./shortcodes";

const block = (tag: string, html = ""): string => (html.trim() ? `\n\n<${tag}>${html}</${tag}>\n\n` : "");
const image = (url: string, alt = ""): string => `<img src="${escapeUTF8(url)}" alt="${escapeUTF8(alt)}">`;
const figure = (picture: string, caption = ""): string =>
  block("figure", picture + block("figcaption", caption).trim());
const isAddress = (text: string): boolean => /^(https?:)?\/\S+$/.test(text);

/** Where builders keep what they show. */
const headingAttributes = ["title", "heading", "header", "h2", "name", "title_front"];
const wordsAttributes =
  /^(subhead(ing)?|subtitle|h4|text(_front)?|content|description|quote|author|position|job_title|company(_name)?|number|percent|sum)$/;
const pictureAttributes = ["src", "image_url", "image", "img", "image_id", "picture", "portrait_url", "logo"];

const forms = /contact|form(?!at)|signup|login|search/;
const spacing = /separator|divider|space|gap|clear|^(hr|br|toc|ez-toc)$|icon|row|column|section|container/;

function uploads(ids: string, references: References): string {
  return (ids.match(/\d+/g) ?? [])
    .map((id) => {
      const upload = references.library.withId(id);
      if (!upload?.fileUrl) references.note("A picture is left out, because the export does not list it.");
      return upload?.fileUrl ? figure(image(upload.fileUrl), escapeUTF8(upload.excerpt)) : "";
    })
    .join("");
}

/** WPBakery writes a link as `url:…|title:…`. */
function linked(words: string, { button_url, button_link, link, url, href }: Shortcode["attributes"]): string {
  const typed = button_url || button_link || link || url || href || "";
  const address = /^url:/.test(typed) ? percentDecoded(typed.slice(4).replace(/\|.*/s, "")) : typed;
  return address && words ? `<a href="${escapeUTF8(address)}">${words}</a>` : words;
}

/** Any builder's box: a heading, a picture, words and a button, each if it has one. */
function box({ name, attributes, content }: Shortcode, references: References): string {
  const said = (...names: string[]): string => names.map((key) => attributes[key]).find(Boolean) ?? "";
  const inner = content.trim();
  if (/button|btn/.test(name) && !/<(div|p)\b/.test(inner))
    return block("p", linked(inner || said("button_text", "text", "title"), attributes));
  if (/(heading|_title)$/.test(name)) return block("h2", inner || said("text", "heading", "title"));
  const source = isAddress(inner) && /image/.test(name) ? inner : said(...pictureAttributes);
  const picture = isAddress(source) ? figure(image(source, attributes.alt)) : "";
  const words = Object.entries(attributes).filter(([key, value]) => wordsAttributes.test(key) && value !== "yes");
  const parts = [
    /image|row|column$|container/.test(name) ? "" : block("h3", said(...headingAttributes)),
    picture || uploads(/^\d+(?=\||$)/.exec(source)?.[0] ?? "", references),
    source === inner ? "" : `\n\n${content}\n\n`,
    ...words.map(([, value]) => block("p", value)),
    block("p", linked(said("button_text", "btn_title", "linktext", "button_one_text"), attributes)),
  ];
  return block(/_(li_item|pricing_row)$/.test(name) ? "li" : /checklist$/.test(name) ? "ul" : "div", parts.join(""));
}

function render(shortcode: Shortcode, references: References): string {
  const { name, attributes, content } = shortcode;
  if (/^(wp_)?caption$/.test(name)) {
    const [, picture = "", caption = content] = /^(.*?<img[^>]*>(?:\s*<\/a>)?)(.*)/is.exec(content) ?? [];
    return figure(picture, attributes.caption ?? caption.trim());
  }
  if (/gallery$|images_carousel$/.test(name) && !content.trim()) {
    const { ids, include, images, gallery_ids, image_ids, id } = attributes;
    const listed = ids ?? include ?? images ?? gallery_ids ?? image_ids ?? references.picturesOf(id).join();
    if (listed) return uploads(listed, references);
  }
  if (/^(vc_raw_html|fusion_code)$/.test(name) && /^[\w+/=\s]+$/.test(content))
    return block("div", percentDecoded(Buffer.from(content, "base64").toString()));
  if (/embed|video|audio|youtube|vimeo|tweet|gist|soundcloud|googlemaps|dailymotion|^ted$/.test(name)) {
    const { id = "", "": unnamed = "" } = attributes;
    const page = { youtube: "https://youtu.be/", vimeo: "https://vimeo.com/", wpvideo: "https://videopress.com/v/" }[
      name.replace(/^.*_/, "")
    ];
    const address = [plainLine(content), ...Object.values(attributes)].find(
      (value) => isAddress(value) && !/\.(jpe?g|png|webp)$/i.test(value),
    );
    if (address || (page && (id || unnamed)))
      return block("p", `<embed src="${escapeUTF8(address ?? page + (id || unnamed))}">`);
  }
  const isForm = forms.test(name) && !plainLine(content);
  // Such as a drop cap or a highlight, within a sentence.
  const isInline =
    /dropcap|highlight|tooltip/.test(name) ||
    !(builders.test(name) || /\n|column|half|third|button/.test(name + content));
  if (isInline && content && !attributes.title) return linked(content, attributes);
  const html = isForm ? "" : box(shortcode, references);
  if (isForm) references.note("It had a form, which is left out. Add one of this site's forms if you need it.");
  else if (!html && !spacing.test(name) && !name.endsWith("text"))
    references.note(`What the old site showed for “${name}” is not in the export, and is left out.`);
  return html;
}

/** A block with no HTML is drawn by WordPress at each visit, from what the export does not hold. */
function withSharedBlocks(html: string, references: References, within: string[] = []): string {
  return html.replace(/<!-- wp:([\w/-]+) (\{(?:(?!-->).)*\} )?\/-->/g, (_comment, name: string, settings = "") => {
    const id = name === "block" ? /"ref":(\d+)/.exec(settings)?.[1] : undefined;
    const shared = id && !within.includes(id) && references.library.withId(id);
    if (shared) return withSharedBlocks(shared.html, references, [...within, id]);
    if (!spacing.test(name))
      references.note(`What the old site showed for “${name}” is not in the export, and is left out.`);
    return "";
  });
}

export function shownHtml(stored: string, references: References): string {
  const text = withSharedBlocks(stored.replace(/\r\n?/g, "\n"), references);
  const html = replaceShortcodes(text, (shortcode) => render(shortcode, references));
  if (/<!-- wp:(?!shortcode|divi)/.test(html)) return html;
  return autop(html.replace(/<!--(more.*?|nextpage)-->/g, "\n\n").replace(/<!--.*?-->/gs, ""));
}
