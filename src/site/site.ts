import { isShown } from "~/sections/section";
import { articlePaths } from "./articles/article-paths";
import type { ArticlePictures } from "./articles/article-pictures";
import { allCategories, type Categories } from "./articles/categories";
import { type Article, type ArticleSetting, parseArticles } from "./articles/parse-article";
import { type CompanyDetails, detailsOf } from "./company";
import type { Downloads } from "./downloads";
import { checkForm, type Form, formPrefix, pageOfForm } from "./forms";
import { pairTwins } from "./languages";
import { type FormerAddresses, Links } from "./links";
import { type Logo, logoOf } from "./logo";
import { marked } from "./marks";
import { Mistakes, within } from "./mistakes";
import { isPage } from "./naming";
import { type Page, placePages, servicesOf } from "./pages";
import { type Palette, paletteOf } from "./palette";
import { paths } from "./paths";
import type { Pictures } from "./pictures";
import { checkedDocument, readDocument } from "./read-document";
import { schemaFor } from "./schema-for";
import { type Documents, type SpecialPages, schemas } from "./schemas";
import type { FormDocument } from "./schemas/form";
import type { PageDocument, Service } from "./schemas/page";
import type { Industry } from "./schemas/shared";

/** Documents as they were written, by id. */
export type Sources = Readonly<Record<string, unknown>>;

/** Everything that the site says: one checked value, which never changes. A change of content is a new one. */
export interface Site {
  company: CompanyDetails;
  /** The same without a preview's marks. */
  details: CompanyDetails;
  palette: Palette;
  logo?: Logo;
  documents: Documents;
  services: Service[];
  /** Those that are on the site, with the sections that they show. */
  pages: Page[];
  /** The same page in the other language. */
  twins: ReadonlyMap<Page, Page>;
  forms: Form[];
  links: Links;
  /** Newest first. */
  articles: Article[];
  categories: Categories;
  /** Every uploaded picture, by id. */
  pictures: Pictures;
  images: ArticlePictures["images"];
  downloads: Downloads;
  /** What it was built from. */
  sources: Sources;
}

export interface BuildOptions extends Pick<ArticleSetting, "readingOf" | "leaveOut"> {
  /** Marks each piece of text with its field, for click-to-edit. */
  preview?: boolean;
  pictures?: Pictures;
  downloads?: Downloads;
  images?: Site["images"];
  former?: FormerAddresses;
  /** By slug. A form that is as shipped has none. */
  formRevisions?: Record<string, number>;
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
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
  const { pictures = {}, images = {}, preview } = options;
  const figures = checkedDocument<Documents["figures"]>("figures", sources.figures);
  const company = within("company", () => detailsOf(checkedDocument("company", sources.company), figures));
  const pageIds = new Set(["page.home", ...Object.keys(sources).filter(isPage)]);
  const placed = placePages([...pageIds].map((id) => [id, checkedDocument(id, sources[id])]));
  const writtenForms = [...new Set(["form.contact", "form.quote", ...Object.keys(sources)])]
    .filter((id) => id.startsWith(formPrefix))
    .map((id) => ({ id, slug: id.slice(formPrefix.length), data: checkedDocument<FormDocument>(id, sources[id]) }));
  const formPages = writtenForms.flatMap(({ slug, data }) => pageOfForm(slug, data));
  const links = new Links(
    [...placed, ...formPages],
    options.former,
    pageIds.has("page.blog") ? articlePaths(sources) : [],
  );
  const setting = { company, links, pictures, preview, sources };
  const pages = placed.map(({ id, path, address }) => {
    const page = readDocument(id, checkedDocument<PageDocument>(id, sources[id]), setting, path);
    return { id, path, ...page, address, sections: page.sections.filter(isShown) };
  });
  const forms = writtenForms.map(({ id, slug, data }) => {
    within(id, () => checkForm(slug, data));
    return { ...readDocument(id, data, setting), slug, revision: options.formRevisions?.[slug] ?? 0 };
  });
  pages.push(...forms.flatMap((form) => pageOfForm(form.slug, form)));
  const twins = pairTwins(pages, Object.keys(sources));
  const documents = Object.fromEntries(
    Object.keys(schemas).map((id) => [id, readDocument(id, checkedDocument<object>(id, sources[id]), setting)]),
  ) as Documents;
  const stray = Object.keys(sources).find((id) => !schemaFor(id));
  if (stray) throw new Mistakes([{ path: [], problem: "has no schema in src/site/schemas" }], stray);
  // Articles come off the site with their blog.
  const blog = pageById({ pages }, "page.blog");
  const categories = blog?.categories ?? [];
  const defaults = blog && { author: company.name, scene: blog.meta.scene };
  const articles = defaults
    ? parseArticles(sources, { ...options, company, categories, links, defaults, pictures, images })
    : [];
  return deepFreeze({
    company: preview ? markedCompany(company) : company,
    details: company,
    palette: within("brand", () => paletteOf(documents.brand)),
    logo: within("brand", () => logoOf(documents.brand, pictures)),
    documents,
    services: servicesOf(pages),
    pages,
    twins,
    forms,
    links,
    articles,
    categories: allCategories(categories, articles),
    pictures,
    images,
    downloads: options.downloads ?? {},
    sources,
  });
}

type PageNamed<Id> = Id extends keyof SpecialPages ? Page & SpecialPages[Id] : Page;

export function pageById<Id extends string>({ pages }: Pick<Site, "pages">, id: Id): PageNamed<Id> | undefined {
  return pages.find((page) => page.id === id) as PageNamed<Id> | undefined;
}

/** The services of the menu: those chosen, then any that was added in the editor or whose parent is off the site. */
export function mainServices(site: Site): Service[] {
  const { mainServices: chosen, securityServices } = site.documents.shared;
  const parent = site.links.service("cybersecurity");
  const added = servicesOf(site.pages.filter(({ id }) => id.startsWith("custom."))).map(({ slug }) => slug);
  const slugs = [
    ...chosen,
    ...(parent ? [] : securityServices),
    ...added.filter((slug) => !securityServices.includes(slug)),
  ];
  return [...new Set(slugs)].map((slug) => serviceBySlug(site, slug));
}

/** The industries whose part of the Industries page is on the site, each with its link. */
export function industriesOf({ documents, links }: Site): (Industry & { href: string })[] {
  return documents.shared.industries.flatMap((industry) => {
    const href = links.follow(industry.id ? `${paths.industries}#${industry.id}` : paths.industries);
    return href ? { ...industry, href } : [];
  });
}

/** Every slug in a document was checked when the site was built. */
export function serviceBySlug({ services }: Site, slug: string): Service {
  return services.find((service) => service.slug === slug) as Service;
}

export function articleAt({ articles }: Site, path: string): Article | undefined {
  return articles.find((article) => article.path === path);
}
