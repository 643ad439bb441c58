import type { ReactElement } from "react";
import type { Article } from "~/site/articles/parse-article";
import type { Action } from "~/site/field-groups";
import { paths } from "~/site/paths";
import { pageById, type Site } from "~/site/site";
import { Notice } from "../../layout/notice";
import type { PageRoute } from "../../page-route";
import { useBlog } from "../../site-context";
import { Actions } from "../../ui/actions";
import { ArticlePage } from "./article-page";

function articleRoute(article: Article, breadcrumbs: Action[]): PageRoute {
  return {
    document: article.document,
    path: article.path,
    title: article.title,
    description: article.excerpt,
    keywords: [...(article.category ? [article.category] : []), ...article.tags],
    scene: article.scene,
    breadcrumbs,
    Page: () => <ArticlePage article={article} trail={breadcrumbs} />,
  };
}

function PostNotFoundPage(): ReactElement {
  const { meta, path, postNotFound, words } = useBlog();
  return (
    <Notice scene={meta.scene} {...postNotFound}>
      <Actions actions={[{ label: words.viewAll, href: path }]} className="mt-7 justify-center" />
    </Notice>
  );
}

export function blogRoutes(site: Site): PageRoute[] {
  const blog = pageById(site, "page.blog");
  if (!blog) return [];
  const { meta, postNotFound } = blog;
  const trail = [
    { label: "Home", href: paths.home },
    { label: "Blog", href: blog.path },
  ];
  return [
    ...site.articles.map((article) => articleRoute(article, trail)),
    {
      path: "/post-not-found",
      title: postNotFound.title,
      description: postNotFound.text,
      keywords: ["post not found"],
      scene: meta.scene,
      Page: PostNotFoundPage,
      unlisted: true,
      fallbackUnder: `${paths.blog}/`,
    },
  ];
}
