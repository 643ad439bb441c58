// From a document as it is stored to what pages are drawn from.
import type * as z from "zod/mini";
import type { CompanyDetails } from "./company";
import type { Links } from "./links";
import { type FieldPlace, mapFields } from "./map-fields";
import { marked } from "./marks";
import { asMistakes, checked, Mistakes, within } from "./mistakes";
import { checkPicture, type Pictures } from "./pictures";
import { fillPlaceholders, fillPlaceholdersInHtml } from "./placeholders";
import { isPlain, readProse, relinked } from "./prose";
import { schemaFor } from "./schema-for";

interface Setting {
  company: CompanyDetails;
  links: Links;
  pictures: Pictures;
  /** The documents as they were written, by id. */
  sources: Readonly<Record<string, unknown>>;
  /** Marks each piece of text with its field, for click-to-edit. */
  preview?: boolean;
}

/** Each save and publish builds the whole site, but only new data is checked. */
const alreadyChecked = new WeakMap<object, { id: string; data: unknown }>();

export function checkedDocument<Data>(id: string, source: unknown): Data {
  const known = alreadyChecked.get(source as object);
  if (known?.id === id) return known.data as Data;
  const data = within(id, () => checked(schemaFor(id) as z.ZodMiniType<Data>, source));
  alreadyChecked.set(source as object, { id, data });
  return data;
}

/** The prose of a document that needs the parser. One that does not fit its schema is refused before any is read. */
export function markupIn(id: string, source: unknown): string[] {
  const texts = new Set<string>();
  try {
    mapFields(schemaFor(id) as z.ZodMiniType, checkedDocument(id, source), (text, { control }) => {
      if (control === "prose" && !isPlain(text)) texts.add(text);
      return text;
    });
  } catch (error) {
    if (!(error instanceof Mistakes)) throw error;
  }
  return [...texts];
}

/** Nothing, for a link or a choice that has nowhere to lead. */
type Reading = string | undefined;

function readField(id: string, text: string, { path, control }: FieldPlace, setting: Setting, here?: string): Reading {
  const { company, links, pictures, preview, sources } = setting;
  const mark = (words: string): string => (preview ? marked(words, { document: id, field: path.join(".") }) : words);
  switch (control) {
    case "line":
    case "paragraph":
      return mark(fillPlaceholders(text, company, path));
    case "prose":
      try {
        const html = relinked(readProse(text, sources[id]), (href) => links.inSentence(href, here));
        const place = mark(" ").trim();
        return fillPlaceholdersInHtml(html, company, path).replace(/<\/(p|li)>/g, (end) => place + end);
      } catch (error) {
        throw new Mistakes(asMistakes(error).mistakes.map(({ problem }) => ({ path, problem })));
      }
    case "link":
    case "twin":
      return links.follow(fillPlaceholders(text, company, path), here);
    case "form":
      return Object.hasOwn(sources, `form.${text}`) ? text : undefined;
    case "service": {
      const problem = links.unknownService(text);
      if (problem) throw new Mistakes([{ path, problem }]);
      return links.service(text);
    }
    default:
      if (control === "scene" || control === "picture") checkPicture(text, path, pictures);
      return text;
  }
}

/** Words with no link and no placeholder, which read the same on any site. */
function isSettled(text: string, { control }: FieldPlace, source: unknown): boolean {
  if (control === "prose") return !/[{]|%7B|<a /.test(readProse(text, source));
  return (control === "line" || control === "paragraph") && !text.includes("{");
}

interface LastRead {
  result: unknown;
  /** The fields that the rest of the site has a say in. While they read as they did, the result stands. */
  open: { text: string; place: FieldPlace; reading: Reading }[];
}

const lastRead = { served: new WeakMap<object, LastRead>(), previewed: new WeakMap<object, LastRead>() };

/** Fills in a checked document's placeholders, follows its links from the page at `here`, and makes its prose HTML. */
export function readDocument<Data extends object>(id: string, data: Data, setting: Setting, here?: string): Data {
  const memory = setting.preview ? lastRead.previewed : lastRead.served;
  return within(id, () => {
    const last = memory.get(data);
    if (last?.open.every(({ text, place, reading }) => readField(id, text, place, setting, here) === reading))
      return last.result as Data;
    const open: LastRead["open"] = [];
    const result = mapFields(schemaFor(id) as z.ZodMiniType, data, (text, place) => {
      const reading = readField(id, text, place, setting, here);
      if (!isSettled(text, place, setting.sources[id])) open.push({ text, place, reading });
      return reading;
    });
    memory.set(data, { result, open });
    return result;
  });
}
