import type { ReactElement } from "react";
import { pageById, type Site } from "~/site/site";
import { Band, Section } from "~/web/layout/section";
import { useBlog, usePage, useSite } from "~/web/site-context";
import { Actions } from "~/web/ui/actions";
import type { Props, SectionOf } from "../section";
import { ArticleGrid, FeaturedCard } from "./article-cards";
import { type BlogList, blogList } from "./blog-list";
import { CategoryFilter } from "./category-filter";
import { Pager } from "./pager";

export const isEmpty = (_section: SectionOf<"articles">, site: Site): boolean => !pageById(site, "page.blog");

const useList = (): BlogList => blogList(useSite(), new URLSearchParams(usePage().variant));

export function InHero(): ReactElement {
  return <CategoryFilter chosen={useList().filter} />;
}

export function View({ id }: Props<"articles">): ReactElement {
  const { words } = useBlog();
  const site = useSite();
  const list = useList();
  const { category, featured, cards } = list;
  return (
    <div id={id}>
      {list.page === 1 && (
        <Band ground="paper">
          {featured ? <FeaturedCard article={featured} /> : <NoArticles filtered={site.articles.length > 0} />}
        </Band>
      )}
      {cards.length > 0 && (
        <Section copy={{ title: category ? `${category} Articles` : list.page === 1 ? words.latest : words.earlier }}>
          <ArticleGrid articles={cards} />
          {list.pages > 1 && <Pager {...list} />}
        </Section>
      )}
    </div>
  );
}

function NoArticles({ filtered }: { filtered: boolean }): ReactElement {
  const { words } = useBlog();
  const { page } = usePage();
  return (
    <div className="card px-6 py-14 text-center">
      <h2 className="text-figure">{filtered ? "No articles found in this category" : "No articles yet"}</h2>
      {filtered && <Actions actions={[{ label: words.viewAll, href: page.path }]} className="mt-7 justify-center" />}
    </div>
  );
}
