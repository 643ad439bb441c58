// Turns a Markdown file, as this site, Hugo, Jekyll or Astro keep one, into an article's data. `parseArticle` checks that.
import { decodeHTMLStrict } from "entities";
import { slugify } from "~/domain/slugify";
import { writtenDay } from "~/domain/written-day";
import { articleSchema } from "./article-schema";
import { splitFile } from "./split-file";

type Fields = Record<string, unknown>;

/** Other engines' names for a field, in small letters. The first that a file has is used. */
const otherNames = {
  excerpt: ["description", "summary", "subtitle"],
  date: ["pubdate", "publishdate", "pubdatetime"],
  author: ["authors"],
  category: ["categories"],
  tags: ["tag", "keywords"],
};

/** Settings of another engine's theme, which change nothing that is said. */
const ignored =
  /^(layout|type|weight|toc|showtoc|comments|math|featured|lastmod|last_modified_at|updateddate|moddatetime|linktitle|excerpt_separator|author_profile|share|sitemap|lang)$/;

const ownNames = new Map(Object.keys(articleSchema.shape).map((name) => [name.toLowerCase(), name]));

/** Every value as one line of text, and nothing for an empty one. */
function tidied(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString();
  if (typeof value !== "object" || value === null)
    return (
      String(value ?? "")
        .replace(/\s+/g, " ")
        .trim() || undefined
    );
  const entries = Object.entries(value)
    .map(([name, part]) => [name, tidied(part)])
    .filter(([, part]) => part);
  if (entries.length === 0) return undefined;
  return Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

/** A list, or short entries on one line with commas or semicolons between them. */
function shortList(typed: unknown): unknown[] {
  const entries = typeof typed === "string" ? typed.split(/[,;]/).map((entry) => entry.trim()) : [typed].flat();
  return [...new Set(entries.filter(Boolean))];
}

/** The day as it was written, whatever time and zone follow it. One that could be read two ways is left to be refused. */
function dayOf(typed: string): string {
  return writtenDay(/^.*?\d{4}([-/.]\d\d?[-/.]\d\d?)?(?!\d)/.exec(typed)?.[0] ?? "") ?? typed;
}

/** The day in `2025-05-01-storms.md`, `20250501_storms.md` or `2025/05/01/storms/index.md`. */
const dayInPath = /(?<!\d)((?:19|20)\d\d)([-_./\\]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?!\d)/;

/** What a file's name or path says of its address: the name without a date, or the folder of an `index.md`. */
export function nameInPath(path: string): string {
  const named = path.replace(/(^|[/\\])_?index\.\w+$|\.\w+$/i, "");
  return String(named.split(/[/\\]/).at(-1)).replace(new RegExp(`^${dayInPath.source}`), "");
}

function renamed(fields: Fields): Fields {
  const entries = Object.entries(fields).map(
    ([name, value]) => [ownNames.get(name.toLowerCase()) ?? name.toLowerCase(), value] as const,
  );
  const data = Object.fromEntries(entries.filter(([name]) => !ignored.test(name)));
  for (const [name, others] of Object.entries(otherNames)) {
    for (const other of others) {
      data[name] ??= data[other];
      delete data[other];
    }
  }
  return data;
}

/** WordPress writes entities into a title, and a heading may hold emphasis. */
const plainLine = (text: string): string => decodeHTMLStrict(text.replace(/(\*\*|__)(\S.*?)\1/g, "$2"));

const isText = (value: unknown): value is string => typeof value === "string";

const ifText = (value: unknown, change: (text: string) => unknown): unknown =>
  typeof value === "string" ? change(value) : value;

const says = (value: unknown, answer: RegExp): boolean => typeof value === "string" && answer.test(value);

/**
 * A field that is not understood stays as it is, for the schema to name. `draft` is there only if the file asks not to
 * be published. A file that has no date takes the one in its `path` or in its former address.
 */
export function readArticleFile(source: string, path = ""): Fields {
  const { fields, markdown } = splitFile(source);
  const { draft, published, ...data } = renamed((tidied(fields) ?? {}) as Fields);
  const [heading = "", hashed, underlined] =
    /^\s*(?:#[ \t]+(\S.*?)(?: +#+)?|(\S.*?) *\n=+) *(?:\n|$)/.exec(markdown) ?? [];
  const headline = hashed ?? underlined;
  const title = data.title ?? headline;
  const [category, ...otherCategories] = [data.category]
    .flat()
    .filter((name) => !says(name, /^(all|uncategori[sz]ed)$/i));
  const tags = shortList([...shortList(data.tags), ...otherCategories]);
  const services = shortList(shortList(data.services).map((service) => ifText(service, slugify)));
  const authors = [data.author ?? []].flat().map((author) => Object(author).name ?? author);
  const [, year, , month, day] = dayInPath.exec([path, data.permalink, data.url].filter(isText).join(" ")) ?? [];
  const date = data.date ?? (year && `${year}-${month}-${day}`);

  const article = {
    ...data,
    title: ifText(title, plainLine),
    excerpt: ifText(data.excerpt, plainLine),
    body: markdown
      .slice(title === headline ? heading.length : 0)
      .replace(/^\n+/, "")
      .trimEnd(),
    category,
    date: ifText(date, dayOf),
    author: authors.every((author) => typeof author === "string") ? authors.join(", ") : data.author,
    tags: tags.length > 0 && tags,
    services: services.length > 0 && services,
    scene: ifText(data.scene, (scene) => (scene.startsWith("picture:") ? scene : slugify(scene))),
    callToAction: ifText(data.callToAction, (title) => ({ title })),
    draft: says(draft, /^(true|yes)$/i) || says(published, /^(false|no)$/i),
  };
  return Object.fromEntries(Object.entries(article).filter(([, value]) => value));
}

/** A message about a file's text, with its lines counted from the top of the file. */
export function withFileLines(message: string, source: string): string {
  const lines = (text: string): number => text.trimEnd().split(/\r\n?|\n/).length;
  const above = lines(source) - lines(String(readArticleFile(source).body));
  return message.replace(/(?<=(?:a change on|\. On) line )\d+/g, (line) => String(Number(line) + above));
}
