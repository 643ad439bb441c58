import { slugify } from "~/domain/slugify";
import type { CompanyDetails } from "../company";
import type { Links } from "../links";
import { mapFields } from "../map-fields";
import { marked, unmarked } from "../marks";
import { same } from "../merge";
import { asMistakes, checked, type Mistake, Mistakes, mistake } from "../mistakes";
import { paths } from "../paths";
import { checkPicture } from "../pictures";
import { fillPlaceholders } from "../placeholders";
import { type ArticlePictures, pictureAt } from "./article-pictures";
import { type ArticleData, articleSchema, articleSlug } from "./article-schema";
import { bodyMistake } from "./body-problems";
import { type Categories, findCategory } from "./categories";
import { type BodyFacts, type BodyReading, countWords, readBody } from "./read-body";

const wordsPerMinute = 200;
const excerptLength = 160;
const longDate = new Intl.DateTimeFormat("en-US", { dateStyle: "long", timeZone: "UTC" });

export const articlePrefix = "article.";

type Filled = "excerpt" | "scene" | "author" | "slug" | "tags" | "services" | "statistics";

export interface Article extends Omit<ArticleData, Filled>, Required<Pick<ArticleData, Filled>>, BodyFacts {
  /** The id of its document, which stays when its address changes. */
  document: string;
  /** Where the article is served, such as `/blog/zero-trust`. */
  path: string;
  /** The excerpt if one was written. One that is taken from the text is not repeated above it. */
  lead: string;
  /** `date` for readers, such as "January 2, 2025". */
  dateText: string;
  /** Noon UTC on `date`, which is the same day across the United States. */
  publishedAt: string;
  readMinutes: number;
  /** Such as "8 min read". */
  readTime: string;
}

/** What an article takes from the rest of the site. */
export interface ArticleSetting extends ArticlePictures {
  company: CompanyDetails;
  categories: Categories;
  links: Links;
  /** For an article that names none. */
  defaults: Pick<Article, "author" | "scene">;
  preview?: boolean;
  /** The text of an article's data, if it has been parsed elsewhere. */
  readingOf?(data: object): BodyReading | undefined;
  /** Is told of each article that cannot be built, which is then left out. Otherwise the first is thrown. */
  leaveOut?(mistakes: Mistakes): void;
}

/** What follows from an article's data alone. */
interface Reading {
  fields: ArticleData;
  /** In its fields or its text. Most articles have none, and cost a build nothing. */
  hasPlaceholders: boolean;
  markedFields?: ArticleData;
  worked: BodyFacts & Pick<Article, "dateText" | "publishedAt" | "readMinutes" | "readTime">;
}

/** Each publish and preview builds the whole site, but only new data is read. */
const readings = new WeakMap<object, Reading>();
const lastMade = new WeakMap<ArticleData, Article>();

/** Counts what a reader reads between the title and the call to action, besides the text. */
function wordsBeside({ statistics, costTable, quote }: ArticleData): number {
  const passages = [
    statistics?.map(({ value, label, description }) => [value, label, description]),
    costTable?.rows.map(Object.values),
    costTable?.assumptions,
    quote?.text,
  ];
  return countWords(passages.flat(2).join(" "));
}

function read(data: unknown, setting: ArticleSetting): Reading {
  const known = readings.get(data as object);
  if (known) return known;
  const fields = checked(articleSchema, data);
  const body = setting.readingOf?.(data as object) ?? readBody(fields.body);
  if ("mistakes" in body) throw new Mistakes(body.mistakes);
  const readMinutes = Math.max(1, Math.round((body.words + wordsBeside(fields)) / wordsPerMinute));
  const worked = {
    dateText: longDate.format(new Date(fields.date)),
    ...body,
    publishedAt: `${fields.date}T12:00:00Z`,
    readMinutes,
    readTime: `${readMinutes} min read`,
  };
  readings.set(data as object, { fields, worked, hasPlaceholders: JSON.stringify(fields).includes("{company.") });
  return read(data, setting);
}

function markedFields(reading: Reading, document: string): ArticleData {
  reading.markedFields ??= mapFields(articleSchema, reading.fields, (text, { path, control }) =>
    control === "line" || control === "paragraph" ? marked(text, { document, field: path.join(".") }) : text,
  );
  return reading.markedFields;
}

function filledFields(fields: ArticleData, { worked }: Reading, company: CompanyDetails): ArticleData {
  fillPlaceholders(worked.placeholders.join(" "), company, ["body"]);
  return mapFields(articleSchema, fields, (text, { path, control }) =>
    control === "line" || control === "paragraph" ? fillPlaceholders(text, company, path) : text,
  );
}

function shortened(text: string): string {
  return text.length > excerptLength ? `${text.slice(0, excerptLength).replace(/[\s,;:.]+\S*$/, "")}…` : text;
}

/** What the article names that the site does not have. */
function unknownNames({ fields, worked }: Reading, setting: ArticleSetting): Mistake[] {
  const mistakes = (fields.services ?? []).flatMap<Mistake>((slug, index) => {
    const problem = setting.links.unknownService(slug);
    return problem ? { path: ["services", index], problem } : [];
  });
  if (fields.category && ["", "all"].includes(slugify(fields.category)))
    mistakes.push({ path: ["category"], problem: 'needs a letter or a digit, and cannot be "All"' });
  const missing = worked.pictures
    .filter(({ href }) => !pictureAt(setting, href))
    .map(({ href, line }) => ({
      line,
      problem: `the picture "${href.slice(0, 100)}", which this site does not have; add it to the pictures and insert it from there`,
    }));
  return missing.length > 0 ? [...mistakes, ...bodyMistake(missing).mistakes] : mistakes;
}

/** The article of the document `article.KEY`, or throws its `Mistakes`. */
export function parseArticle(key: string, data: unknown, setting: ArticleSetting): Article {
  if (slugify(key) !== key)
    throw mistake("file name", `becomes the article's address; rename it to ${slugify(key) || "a-title"}.md`);
  const reading = read(data, setting);
  checkPicture(reading.fields.scene ?? "", ["scene"], setting.pictures);
  const mistakes = unknownNames(reading, setting);
  if (mistakes.length > 0) throw new Mistakes(mistakes);

  const document = articlePrefix + key;
  const written = setting.preview ? markedFields(reading, document) : reading.fields;
  const fields = reading.hasPlaceholders ? filledFields(written, reading, setting.company) : written;
  const fromSite = {
    document,
    excerpt: fields.excerpt ?? (shortened(fillPlaceholders(reading.worked.opening, setting.company)) || fields.title),
    category: fields.category ? (findCategory(setting.categories, fields.category) ?? fields.category) : undefined,
    author: fields.author ?? setting.defaults.author,
    scene: fields.scene ?? setting.defaults.scene,
    services: (fields.services ?? []).flatMap((slug) => setting.links.service(slug) ?? []),
  };
  const last = lastMade.get(fields);
  if (last && Object.entries(fromSite).every(([name, value]) => same(value, last[name as keyof Article]))) return last;

  const slug = articleSlug(reading.fields.slug ?? "") || key;
  const article = {
    // A literal that begins with a spread gets a shape of its own in V8, which slows every list of articles.
    path: `${paths.blog}/${slug}`,
    ...fields,
    ...reading.worked,
    ...fromSite,
    slug,
    lead: fields.excerpt ?? "",
    tags: fields.tags ?? [],
    statistics: fields.statistics ?? [],
  };
  lastMade.set(fields, article);
  return article;
}

/** The articles among a site's documents, newest first. */
export function parseArticles(sources: Readonly<Record<string, unknown>>, setting: ArticleSetting): Article[] {
  const byPath = new Map<string, Article>();
  for (const id of Object.keys(sources).filter((id) => id.startsWith(articlePrefix))) {
    let blamed = id;
    try {
      const article = parseArticle(id.slice(articlePrefix.length), sources[id], setting);
      const other = byPath.get(article.path);
      const [moved, holder] = other && id !== articlePrefix + article.slug ? [article, other] : [other, article];
      byPath.set(article.path, holder);
      if (!moved) continue;
      blamed = moved.document;
      throw mistake("slug", `is the address of "${unmarked(holder.title)}"; choose another`);
    } catch (error) {
      if (!setting.leaveOut) throw asMistakes(error, blamed);
      setting.leaveOut(asMistakes(error, blamed));
    }
  }
  return [...byPath.values()].sort((a, b) => b.date.localeCompare(a.date) || a.slug.localeCompare(b.slug));
}
