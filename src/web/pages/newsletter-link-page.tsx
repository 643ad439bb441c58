import type { ReactElement } from "react";
import type { Site } from "~/site/site";
import { Notice } from "../layout/notice";
import type { PageProps, PageRoute } from "../page-route";
import { Actions } from "../ui/actions";

export function newsletterLinkRoute(site: Site, page: "confirmPage" | "unsubscribePage", path: string): PageRoute {
  const { scene, wayOn, [page]: copy } = site.documents["page.newsletter"];
  const { ask, unavailable, ...finalAnswers } = copy;
  const answers: Record<string, { title: string; text: string }> = finalAnswers;

  function MailLinkPage({ variant }: PageProps): ReactElement {
    const answer = answers[String(variant)];
    if (answer) {
      return (
        <Notice scene={scene} {...answer}>
          <Actions actions={[wayOn]} className="mt-7 justify-center" />
        </Notice>
      );
    }
    const { title, text } = variant === "unavailable" ? unavailable : ask;
    return (
      <Notice scene={scene} title={title} text={text}>
        {/* With no action, the form posts to this address, token included. */}
        <form method="post" className="mt-7">
          <button type="submit" className="button">
            {ask.button}
          </button>
        </form>
      </Notice>
    );
  }
  return {
    path,
    document: "page.newsletter",
    title: ask.title,
    description: ask.text,
    keywords: ["newsletter"],
    scene,
    unlisted: true,
    Page: MailLinkPage,
  };
}
