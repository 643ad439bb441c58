// What an owner sees documents and fields called.
import { valueAt } from "./data-paths";

const plainNames: Record<string, string> = {
  alt: "Description for screen readers",
  action: "Button",
  actions: "Buttons",
  blurb: "One-line description",
  eyebrow: "Small heading",
  features: "Bullet points",
  hero: "Top of the page",
  href: "Link",
  intro: "Introduction",
  items: "Entries",
  label: "Text",
  lead: "Opening text",
  meta: "Picture and search listing",
  scene: "Picture",
  title: "Heading",
  url: "Link",
  navigation: "Menus and footer",
  forms: "Words on every form",
  shared: "Shared between pages",
  mail: "Mail to visitors",
  proposal: "Proposal for a penetration test",
  "general-proposal": "Proposal for other work",
  labels: "Small labels",
  brand: "Logo and colors",
  "quote-thanks": "Quote thank-you",
};

/** `privacyEmail` is "Privacy email". List entries count from 1. */
export function plainName(key: string): string {
  if (/^\d+$/.test(key)) return String(Number(key) + 1);
  const words = key.replace(/[A-Z]/g, " $&").replaceAll("-", " ").toLowerCase().trim();
  return (Object.hasOwn(plainNames, key) && plainNames[key]) || words.charAt(0).toUpperCase() + words.slice(1);
}

export function titleOf(id: string, data: unknown): string {
  const own = isOwnersOwn(id) ? [["title"], ["meta", "title"]] : [];
  const title = [...own, ["placement", "title"]]
    .map((path) => valueAt(data, path))
    .find((found) => found && typeof found === "string");
  return String(title ?? plainName(id.replace(/^\w+\./, "")));
}

/** Whether a document is a list of sections. */
export function isPage(id: string): boolean {
  return /^(page|service|custom)\./.test(id) && !["page.newsletter", "page.not-found"].includes(id);
}

export function canComeOff(id: string): boolean {
  return !["page.home", "form.contact", "form.quote"].includes(id) && (isPage(id) || isOwnersOwn(id));
}

/** A page from before pages were lists of sections, as a tab that stayed open through the upgrade holds it. */
export function isEarlierShape(id: string, data: object): boolean {
  return isPage(id) && "meta" in data && ("blocks" in data || !("placement" in data));
}

/** Articles, forms and new pages can be made and deleted. The other documents always exist. */
export function isOwnersOwn(id: string): boolean {
  return /^(article|custom|form)\.[a-z0-9-]{1,90}$/.test(id);
}
