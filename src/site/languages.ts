// The site is in English. A single page may be in Spanish, and then so are the small words that we put on it.
import { mistake, within } from "./mistakes";
import type { Page } from "./pages";
import type { Documents } from "./schemas";

export const languages = ["en", "es"] as const;
export type Language = (typeof languages)[number];

const english = {
  tag: "en-US",
  read: "Read in English",
  skip: "Skip to content",
  breadcrumb: "Breadcrumb",
  about: "about",
  tags: "Tags",
  playFrom: "Play from",
  streetMap: "Street map of our office",
  countiesMap: "Florida's counties, with our office marked in",
};

/** Those that are in no document. */
export const words: Record<Language, typeof english> = {
  en: english,
  es: {
    tag: "es",
    read: "Leer en español",
    skip: "Saltar al contenido",
    breadcrumb: "Ruta de navegación",
    about: "sobre",
    tags: "Etiquetas",
    playFrom: "Reproducir desde",
    streetMap: "Mapa de nuestra oficina",
    countiesMap: "Los condados de Florida, con nuestra oficina marcada en",
  },
};

/** The labels document can reword any of these. */
const spanishLabels: Omit<Documents["labels"], "spanish"> = {
  learnMore: "Más información",
  comingSoon: "Próximamente",
  orCall: "O llame al",
  example: "Ejemplo",
  source: "Fuente:",
  home: "Inicio",
  services: "Servicios",
  caseStudies: "Casos de éxito",
  relatedServices: "Servicios relacionados",
  furtherReading: "Lecturas recomendadas",
  office: "Oficina",
  phone: "Teléfono",
  email: "Correo electrónico",
  businessHours: "Horario de atención",
  socialLink: "Nuestra página de empresa",
  category: "Categoría",
  client: "Cliente",
  lastUpdated: "Última actualización:",
  onThisPage: "En esta página",
  hours: "horas",
  days: "días",
};

export function labelsIn({ labels }: Documents, language?: Language): Documents["labels"] {
  return language === "es" ? { ...spanishLabels, ...labels.spanish } : labels;
}

export const languageOf = ({ language = "en" }: { language?: Language }): Language => language;

/**
 * Twins come in pairs, one in each language, and either may name the other. Of two pages that disagree, the later in
 * `order` has the mistake.
 */
export function pairTwins(pages: Page[], order: string[]): Map<Page, Page> {
  const paired = new Map<Page, Page>();
  const naming = pages.filter(({ twin }) => twin).sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  for (const page of naming) {
    // A draft is paired once it is published. An address with no page at all is found on publishing.
    const twin = pages.find(({ path }) => path === page.twin);
    if (!twin) continue;
    within(page.id, () => {
      if (languageOf(twin) === languageOf(page))
        throw mistake("twin", "is in the same language as this page; choose another, or change the language of one");
      for (const [one, other] of [
        [page, twin],
        [twin, page],
      ] as const) {
        const taken = paired.get(one) ?? other;
        if (taken !== other) throw mistake("twin", `cannot be set, since ${one.path} is paired with ${taken.path}`);
        paired.set(one, other);
      }
    });
  }
  return paired;
}
