// How Markdown becomes rich text, and rich text Markdown.
import { type Extensions, getSchema, type JSONContent } from "@tiptap/core";
import { Image } from "@tiptap/extension-image";
import { TaskItem, TaskList } from "@tiptap/extension-list";
import { Paragraph } from "@tiptap/extension-paragraph";
import { TableKit } from "@tiptap/extension-table";
import { MarkdownManager } from "@tiptap/markdown";
import { StarterKit } from "@tiptap/starter-kit";
import { lex } from "~/site/articles/bounded-lexer";
import { markdown } from "~/site/articles/markdown";
import { Footnote, FootnoteMark } from "./footnotes";
import { writable } from "./writable";

const PlainParagraph = Paragraph.extend({
  // Tiptap's own takes a picture that stands alone out of its paragraph, where an inline picture cannot be.
  parseMarkdown: ({ tokens = [] }, { createNode, parseInline }) =>
    createNode("paragraph", undefined, parseInline(tokens)),
  // A line that merely starts like a list, a heading or a rule stays text.
  renderMarkdown: ({ content = [] }, { renderChildren }) =>
    renderChildren(content)
      .replace(/^[ \t]+/gm, "")
      .replace(/^(#|[-+](?=[\s-]|$)|=+$|:)/gm, "\\$&")
      .replace(/^(\d+)([.)])(?=\s|$)/gm, "$1\\$2"),
});

const Picture = Image.extend({
  renderMarkdown: ({ attrs: { alt, src, title } = {} }) =>
    `![${(alt ?? "").replace(/[\\`*_[\]<]/g, "\\$&")}](${src.replaceAll(" ", "%20")}${title ? ` ${JSON.stringify(title)}` : ""})`,
});

const common = {
  paragraph: false,
  underline: false,
  link: {
    openOnClick: false,
    defaultProtocol: "https",
    // `company.name` has the shape of a web address.
    shouldAutoLink: (url: string) => /[a-z]\.[a-z]|:/i.test(url) && !/^company\./.test(url),
  },
} as const;

/** A page's prose has links, emphasis and lists. Anything else that is pasted becomes paragraphs. */
export const proseExtensions: Extensions = [
  StarterKit.configure({
    ...common,
    heading: false,
    blockquote: false,
    codeBlock: false,
    horizontalRule: false,
    trailingNode: false,
  }),
  PlainParagraph,
];

export const extensions: Extensions = [
  StarterKit.configure({ ...common, heading: { levels: [2, 3, 4, 5, 6] } }),
  PlainParagraph,
  Picture.configure({ inline: true }),
  TableKit,
  TaskList,
  TaskItem.configure({ nested: true }),
  FootnoteMark,
  Footnote,
];

const manager = new MarkdownManager({ extensions });
const [articleSchema, proseSchema] = [getSchema(extensions), getSchema(proseExtensions)];

export function toMarkdown(content: JSONContent): string {
  return manager.serialize(writable(content)).trim();
}

/** What readers would get, notes included, without the differences that they could not see. */
function meaningOf(text: string): string {
  const blocks = lex(text.replace(/\r\n?/g, "\n")).flatMap((token) =>
    token.type === "footnote" ? (token.tokens ?? []) : token,
  );
  return markdown
    .parser(blocks)
    .replace(/<\/?p>/g, " ")
    .replace(/\s+/g, " ")
    .replace(/ ?(<\/?li>|<br>) ?/g, "$1")
    .trim();
}

/** Nothing, if the text holds something that rich text would lose or change. */
export function toRichText(text: string, isProse = false): JSONContent | undefined {
  try {
    // First, since it refuses a text that is past the limits and would freeze the page.
    const meaning = meaningOf(text);
    const parsed = manager.parse(text);
    const content = parsed.content?.length ? parsed : { type: "doc", content: [{ type: "paragraph" }] };
    const node = (isProse ? proseSchema : articleSchema).nodeFromJSON(content);
    node.check();
    return meaningOf(toMarkdown(node.toJSON())) === meaning ? content : undefined;
  } catch {
    return undefined;
  }
}
