// What a new page starts as. Whatever only the owner can say is left blank, which keeps the page from being published.
import { slugify } from "~/domain/slugify";
import { paths } from "./paths";
import { longestAddress, type PageDocument } from "./schemas/page";

export const templateNames = {
  service: "Service",
  "case-study": "Case study",
  landing: "Landing page with a form",
  plain: "Plain page",
};
export type TemplateName = keyof typeof templateNames;

export function pageFromTemplate(template: TemplateName, title: string): PageDocument {
  const address = slugify(slugify(title).slice(0, longestAddress));
  const blanks = (count: number): { title: string; description: string }[] =>
    Array.from({ length: count }, () => ({ title: "", description: "" }));
  const actions = [{ label: "Schedule a Consultation", href: paths.contact, opens: "meeting-times" as const }];
  const call = { id: "call", type: "call", hidden: false, title: "", text: "", actions } as const;
  const listing = { title, description: "", keywords: [] };
  const pages: Record<TemplateName, PageDocument> = {
    service: {
      hero: { eyebrow: "Services", title, lead: "", actions },
      sections: [
        { id: "included", type: "cards", hidden: false, title: "What is included", items: blanks(2) },
        { id: "method", type: "steps", hidden: false, title: "How the work is done", items: blanks(3) },
        call,
      ],
      placement: { type: "service", title, description: "", tooltip: "", icon: "Blocks", features: [""] },
      address,
      meta: { ...listing, scene: "building-cutaway" },
    },
    "case-study": {
      hero: { eyebrow: "Case study", title, lead: "" },
      sections: [
        { id: "challenge", type: "text", hidden: false, title: "The challenge", body: "" },
        { id: "work", type: "steps", hidden: false, title: "What we did", items: blanks(3) },
        { id: "results", type: "picture", hidden: false, title: "The results", intro: "", scene: "help-desk" },
        call,
      ],
      placement: { type: "case-study", category: "", title, description: "" },
      address,
      meta: { ...listing, scene: "main-street" },
    },
    landing: {
      hero: { eyebrow: "", title, lead: "", actions: [{ label: "Get in Touch", href: "#contact" }] },
      sections: [
        { id: "benefits", type: "points", hidden: false, title: "What you get", items: blanks(3) },
        { id: "contact", type: "form", hidden: false, form: "contact", title: "What happens next", text: "" },
      ],
      placement: { type: "page", footer: "no", search: "yes" },
      address,
      meta: { ...listing, scene: "campus" },
    },
    plain: {
      hero: { eyebrow: "", title, lead: "" },
      sections: [{ id: "text", type: "text", hidden: false, title: "", body: "" }],
      placement: { type: "page", footer: "yes", search: "yes" },
      address,
      meta: { ...listing, scene: "harbor" },
    },
  };
  return pages[template];
}
