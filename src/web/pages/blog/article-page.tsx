import type { ReactElement, ReactNode } from "react";
import { slugify } from "~/domain/slugify";
import type { Article } from "~/site/articles/parse-article";
import { htmlOf } from "~/site/articles/read-body";
import type { Action } from "~/site/field-groups";
import { fillPlaceholders } from "~/site/placeholders";
import { Hero } from "../../layout/hero";
import { useDetails } from "../../site-context";
import { Breadcrumbs } from "../../ui/breadcrumbs";
import { Contents } from "../../ui/contents";
import { CallToAction, CostTable, KeyStatistics, PullQuote } from "./article-blocks";
import { PublishedOn, Tags } from "./article-labels";
import { ArticleText } from "./article-text";
import { RelatedServices } from "./related-services";

/** Fewer headings than this need no table of contents. */
const longArticleParts = 5;

interface Part {
  id: string;
  heading: string;
  content: ReactNode;
}

function part(heading: string, content: ReactNode): Part {
  return { id: slugify(heading), heading, content };
}

function HeadedPart({ id, heading, content }: Part): ReactElement {
  return (
    <section id={id} className="mt-12 scroll-mt-6 lg:mt-14">
      <h2 className="mb-5 text-[clamp(1.5rem,1.3rem+0.8vw,1.75rem)] leading-tight tracking-tight print:break-after-avoid">
        {heading}
      </h2>
      {content}
    </section>
  );
}

export function ArticlePage({ article, trail }: { article: Article; trail: Action[] }): ReactElement {
  const { statistics, costTable, quote, callToAction } = article;
  const { introductionHtml, sections, conclusionHtml, footnotesHtml } = htmlOf(article);
  const company = useDetails();
  const parts: Part[] = [
    ...sections.map(({ id, heading, html }) => ({
      id,
      heading: fillPlaceholders(heading, company),
      content: <ArticleText html={html} />,
    })),
    ...(statistics.length > 0 ? [part("Key Statistics", <KeyStatistics statistics={statistics} />)] : []),
    ...(costTable ? [part("Cost Comparison", <CostTable {...costTable} />)] : []),
  ];
  const conclusion = conclusionHtml ? [part("Conclusion", <ArticleText html={conclusionHtml} />)] : [];
  const entries = [...parts, ...conclusion];

  return (
    <article>
      <Hero
        eyebrow={article.category ?? "Blog"}
        title={article.title}
        lead={article.lead}
        scene={article.scene}
        breadcrumbs={<Breadcrumbs trail={trail} current={article.title} />}
      >
        <p className="mt-7 flex flex-wrap gap-x-5 gap-y-1 text-small text-muted">
          <span className="font-semibold text-strong max-sm:w-full">{`By ${article.author}`}</span>{" "}
          <PublishedOn article={article} /> <span>{article.readTime}</span>
        </p>
        <Tags tags={article.tags} className="mt-4" />
      </Hero>
      <div className="wrap grid grid-cols-[minmax(0,39rem)] items-start justify-center gap-x-14 gap-y-10 py-10 lg:grid-cols-[15rem_minmax(0,39rem)] lg:py-18 xl:grid-cols-[15rem_minmax(0,39rem)_15rem] xl:justify-between print:block">
        {entries.length >= longArticleParts && <Contents title="In this article" entries={entries} />}
        <div className="*:first:mt-0 lg:col-start-2">
          {introductionHtml && <ArticleText html={introductionHtml} className="article-opening" />}
          {parts.map((entry) => (
            <HeadedPart key={entry.id} {...entry} />
          ))}
          {quote && <PullQuote {...quote} />}
          {conclusion.map((entry) => (
            <HeadedPart key={entry.id} {...entry} />
          ))}
          {footnotesHtml && (
            <section aria-label="Footnotes" className="mt-12 border-t border-line pt-6">
              <ArticleText html={footnotesHtml} className="text-small sm:text-small" />
            </section>
          )}
          <CallToAction {...callToAction} />
        </div>
        {article.services.length > 0 && <RelatedServices slugs={article.services} />}
      </div>
    </article>
  );
}
