import type { ComponentType } from "react";
import type { Page } from "~/site/pages";
import type { Site } from "~/site/site";
import type { Ground } from "./kind";
import type { Section, SectionType } from "./section";

/** What a kind's `view.tsx` exports. */
interface Views {
  View?: ComponentType<Section & { ground: Ground }>;
  /** Stands under the page's headline. */
  InHero?: ComponentType<Section>;
  /** The address of another site's frame, which it shows on a click. */
  embedOf?(section: Section, site: Site): string | undefined;
  /** For a kind that the rest of the site fills, and may leave with nothing to show. */
  isEmpty?(section: Section, site: Site, page: Page): boolean;
}

const modules = import.meta.glob<Views>("./*/view.tsx", { eager: true });

export const viewsOf = (type: SectionType): Views => modules[`./${type}/view.tsx`] ?? {};
