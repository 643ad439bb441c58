// The one component that draws every page that is a list of sections.
import { Fragment, type ReactElement, type ReactNode } from "react";
import { blogList, queryFor } from "~/sections/articles/blog-list";
import { Frame, type FrameProps } from "~/sections/frame";
import { groundsFor } from "~/sections/grounds";
import type { Ground } from "~/sections/kind";
import { firstOf, kinds, type Section } from "~/sections/section";
import { viewsOf } from "~/sections/views";
import type { Action } from "~/site/field-groups";
import { labelsIn, languageOf } from "~/site/languages";
import type { Page } from "~/site/pages";
import { paths, servicePath } from "~/site/paths";
import { type Site, serviceBySlug } from "~/site/site";
import { Hero } from "../layout/hero";
import type { PageRoute } from "../page-route";
import { PageContext, usePage, usePreselecting, useSite } from "../site-context";
import { Breadcrumbs } from "../ui/breadcrumbs";
import { TwinLink } from "../ui/twin-link";

function SectionView({ section, ground }: { section: Section; ground: Ground }): ReactNode {
  const { View } = viewsOf(section.type);
  const { layouts } = kinds[section.type];
  const actions = usePreselecting("actions" in section ? section.actions : undefined);
  const props = { layout: layouts?.[0], ...section, ground, actions } as Section & { ground: Ground };
  const view = View && <View {...props} />;
  return layouts ? <Frame {...(props as unknown as FrameProps)}>{view}</Frame> : view;
}

function Sections({ trail, twin }: { trail?: Action[]; twin?: PageRoute["twin"] }): ReactElement {
  const site = useSite();
  const { page } = usePage();
  const { hero, meta, placement } = page;
  const sections = page.sections.filter((section) => !viewsOf(section.type).isEmpty?.(section, site, page));
  const grounds = groundsFor(sections);
  return (
    <>
      <Hero
        {...hero}
        actions={usePreselecting(hero.actions)}
        scene={meta.scene}
        compact={sections[0] && kinds[sections[0].type].compactHero}
        breadcrumbs={trail && "title" in placement && <Breadcrumbs trail={trail} current={placement.title} />}
      >
        {twin && <TwinLink {...twin} />}
        {sections.map((section) => {
          const { InHero } = viewsOf(section.type);
          return <Fragment key={section.id}>{InHero && <InHero {...section} />}</Fragment>;
        })}
      </Hero>
      {sections.map((section, index) => (
        <SectionView key={section.id} section={section} ground={grounds[index] as Ground} />
      ))}
    </>
  );
}

/** The pages above this one that are on the site. */
function trailOf(site: Site, { placement, address, language }: Page): Action[] | undefined {
  if (placement.type === "page") return undefined;
  const { shared } = site.documents;
  const labels = labelsIn(site.documents, language);
  const isService = placement.type === "service";
  const parent = isService && shared.securityServices.includes(address) && site.links.service("cybersecurity");
  const steps = [
    { label: labels.home, href: paths.home },
    isService
      ? { label: labels.services, href: paths.services }
      : { label: labels.caseStudies, href: paths.caseStudies },
    ...(parent && parent !== address ? [{ label: serviceBySlug(site, parent).title, href: servicePath(parent) }] : []),
  ];
  return steps.flatMap(({ label, href }) => {
    const today = site.links.follow(href);
    return today ? { label, href: today } : [];
  });
}

function listVariants(site: Site, { meta }: Page): Partial<PageRoute> {
  return {
    variants: (query) => queryFor(blogList(site, query)) || undefined,
    // A category's first page repeats the blog's. Later pages hold articles that no other page lists.
    listingOf(variant) {
      const { page } = blogList(site, new URLSearchParams(variant));
      return page > 1 ? { title: `${meta.title}, Page ${page}`, query: variant } : undefined;
    },
  };
}

export function sectionRoute(site: Site, page: Page): PageRoute {
  const { id, path, meta, placement, sections } = page;
  const breadcrumbs = trailOf(site, page);
  const other = site.twins.get(page);
  const twin = other && { path: other.path, language: languageOf(other) };
  const embeds = sections.flatMap((section) => viewsOf(section.type).embedOf?.(section, site) ?? []);
  return {
    document: id,
    ...meta,
    ...(firstOf(sections, "articles") && listVariants(site, page)),
    path,
    breadcrumbs,
    language: page.language,
    twin,
    frames: [...new Set(embeds.map((address) => new URL(address).origin))],
    island: sections.map(({ type }) => kinds[type].island).find(Boolean),
    showsReceipt: Boolean(firstOf(sections, "quote-receipt")),
    unlisted: placement.type === "page" && placement.search === "no" ? true : undefined,
    Page: ({ variant }) => (
      <PageContext value={{ page, variant }}>
        <Sections trail={breadcrumbs} twin={twin} />
      </PageContext>
    ),
  };
}
