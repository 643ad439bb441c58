import type { ReactElement, ReactNode } from "react";
import type { Article } from "~/site/articles/parse-article";
import { PublishedOn, Tags } from "~/web/pages/blog/article-labels";
import { useBlog } from "~/web/site-context";
import { CardLink } from "~/web/ui/card-link";
import { Picture } from "~/web/ui/picture";
import { cardSpans } from "./card-spans";

const tabletClasses = { 3: "sm:col-span-3", 6: "sm:col-span-6" };
const desktopClasses = { 2: "lg:col-span-2", 3: "lg:col-span-3", 6: "lg:col-span-6" };

function CardText({ article, children }: { article: Article; children: ReactNode }): ReactElement {
  return (
    <>
      <p className="flex flex-wrap items-baseline gap-x-3 text-sm text-muted">
        {article.category && <span className="eyebrow">{article.category}</span>} <span>{article.readTime}</span>
      </p>
      {children}
      <div className="mt-auto">
        <Tags tags={article.tags.slice(0, 2)} className="pt-5" />
      </div>
      <div className="mt-5 flex flex-wrap items-end justify-between gap-x-4 border-t border-line text-small text-muted">
        <PublishedOn article={article} />
        <CardLink href={article.path} subject={article.title} label={useBlog().words.readMore} />
      </div>
    </>
  );
}

export function FeaturedCard({ article }: { article: Article }): ReactElement {
  return (
    <article className="card lift grid grid-cols-1 lg:grid-cols-2">
      <h2 className="eyebrow absolute -top-3.5 left-6 rounded-sm bg-signal px-3 py-1 text-ink">
        {useBlog().words.featured}
      </h2>
      <Picture
        scene={article.scene}
        eager
        className="stage aspect-[3/2] size-full rounded-t-[9px] object-contain p-4 sm:max-lg:aspect-[2/1] lg:rounded-l-[9px] lg:rounded-tr-none"
      />
      <div className="flex flex-col p-6 lg:p-10">
        <CardText article={article}>
          <h3 className="mt-4 text-heading">{article.title}</h3>
          <p className="mt-4 text-muted">{article.excerpt}</p>
        </CardText>
      </div>
    </article>
  );
}

/** A card that has a row to itself puts its picture beside its text. */
export function ArticleGrid({ articles }: { articles: Article[] }): ReactElement {
  return (
    <div className="stagger grid grid-cols-1 gap-6 sm:grid-cols-6">
      {articles.map((article, index) => {
        const { tablet, desktop } = cardSpans(index, articles.length);
        return (
          <article
            key={article.slug}
            className={`card lift @container ${tabletClasses[tablet]} ${desktopClasses[desktop]}`}
          >
            <div className="flex h-full flex-col @2xl:flex-row">
              <div className="card-picture relative h-56 w-full shrink-0 rounded-t-[9px] @lg:h-72 @2xl:h-auto @2xl:min-h-60 @2xl:w-80 @2xl:rounded-l-[9px] @2xl:rounded-tr-none">
                <Picture scene={article.scene} className="stage absolute inset-0 size-full object-contain p-2" />
              </div>
              <div className="flex min-w-0 grow flex-col p-6">
                <CardText article={article}>
                  <h3 className="mt-3 text-title">{article.title}</h3>
                  <p className="mt-2 max-w-[38rem] text-base leading-relaxed text-muted">{article.excerpt}</p>
                </CardText>
              </div>
            </div>
          </article>
        );
      })}
    </div>
  );
}
