import type * as z from "zod/mini";
import type { ArticlePictures } from "./articles/article-pictures";
import { allCategories, type Categories } from "./articles/categories";
import { type Article, type ArticleSetting, parseArticles } from "./articles/parse-article";
import { type CompanyDetails, companySchema, detailsOf } from "./company";
import { addedServices, type CustomPage, placePages } from "./custom-pages";
import { type Logo, logoOf } from "./logo";
import { mapFields } from "./map-fields";
import { marked } from "./marks";
import { checked, Mistakes, within } from "./mistakes";
import { type Palette, paletteOf } from "./palette";
import { checkPicture, type Pictures } from "./pictures";
import { fillPlaceholders } from "./placeholders";
import { schemaFor } from "./schema-for";
import { type DocumentId, type Documents, type ServiceId, schemas, serviceSlugs } from "./schemas";
import { type CustomPageDocument, isCustomPage } from "./schemas/custom-page";
import type { Service } from "./schemas/service-page";

/** Documents as they were written, by id. */
export type Sources = Readonly<Record<string, unknown>>;

/** Everything that the site says: one checked value, which never changes. A change of content is a new one. */
export interface Site {
  company: CompanyDetails;
  palette: Palette;
  logo?: Logo;
  documents: Documents;
  services: Service[];
  /** Made in the editor. */
  pages: CustomPage[];
  /** Newest first. */
  articles: Article[];
  categories: Categories;
  /** Every uploaded picture, by id. */
  pictures: Pictures;
  images: ArticlePictures["images"];
  /** What it was built from. */
  sources: Sources;
}

export interface BuildOptions extends Pick<ArticleSetting, "readingOf" | "leaveOut"> {
  /** Marks each piece of prose with its field, for click-to-edit. */
  preview?: boolean;
  pictures?: Pictures;
  images?: Site["images"];
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function readDocument(
  id: string,
  data: unknown,
  company: CompanyDetails,
  options: BuildOptions,
  slugs = serviceSlugs,
): unknown {
  const schema = schemaFor(id) as z.ZodMiniType;
  return mapFields(schema, checked(schema, data), (text, { path, control }) => {
    if (control === "service" && !slugs.includes(text))
      throw new Mistakes([{ path, problem: `should be one of ${slugs.join(", ")}, not "${text}"` }]);
    if (control === "scene" || control === "picture") checkPicture(text, path, options.pictures);
    const filled = fillPlaceholders(text, company, path);
    const isProse = control === "line" || control === "paragraph";
    return options.preview && isProse ? marked(filled, { document: id, field: path.join(".") }) : filled;
  });
}

/** Only once everything has been worked out from the details can they be marked. */
function markedCompany(company: CompanyDetails): CompanyDetails {
  const fields = {
    name: "name",
    blurb: "blurb",
    phone: "phone",
    email: "email",
    cityLine: "address.city",
    postalAddress: "address.street",
    businessHours: "hours.days",
  };
  const shown = Object.entries(fields).map(([name, field]) => [
    name,
    marked(company[name as keyof typeof fields], { document: "company", field }),
  ]);
  return { ...company, ...Object.fromEntries(shown) };
}

/** Throws the `Mistakes` of the first document that has any. */
export function buildSite(sources: Sources, options: BuildOptions = {}): Site {
  const company = within("company", () => detailsOf(checked(companySchema, sources.company)));
  const pages = placePages(
    Object.keys(sources)
      .filter(isCustomPage)
      .map((id) => [id, within(id, () => readDocument(id, sources[id], company, options)) as CustomPageDocument]),
  );
  const added = addedServices(pages);
  const slugs = [...serviceSlugs, ...added.map(({ slug }) => slug)];
  const ids = Object.keys(schemas) as DocumentId[];
  const documents = Object.fromEntries(
    ids.map((id) => [id, within(id, () => readDocument(id, sources[id], company, options, slugs))]),
  ) as Documents;
  const services = serviceSlugs.map((slug) => ({ slug, ...documents[`service.${slug}` as ServiceId].card }));

  const stray = Object.keys(sources).find((id) => !schemaFor(id));
  if (stray) throw new Mistakes([{ path: [], problem: "has no schema in src/site/schemas" }], stray);
  const { pictures = {}, images = {} } = options;
  const { categories, meta } = documents["page.blog"];
  const defaults = { author: company.name, scene: meta.scene };
  const articles = parseArticles(sources, { ...options, categories, serviceSlugs: slugs, defaults, pictures, images });

  return deepFreeze({
    company: options.preview ? markedCompany(company) : company,
    palette: within("brand", () => paletteOf(documents.brand)),
    logo: within("brand", () => logoOf(documents.brand, options.pictures)),
    documents,
    services: [...services, ...added],
    pages,
    articles,
    categories: allCategories(categories, articles),
    pictures,
    images,
    sources,
  });
}

/** Every slug in a document was checked when the site was built. */
export function serviceBySlug({ services }: Site, slug: string): Service {
  return services.find((service) => service.slug === slug) as Service;
}

export function articleAt({ articles }: Site, path: string): Article | undefined {
  return articles.find((article) => article.path === path);
}
