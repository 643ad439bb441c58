import type { ReactElement } from "react";
import { paths } from "~/site/paths";
import { NewsletterForm } from "~/web/forms/newsletter-form";
import { Heading } from "~/web/layout/section";
import { useSite } from "~/web/site-context";
import { Island } from "~/web/ui/island";
import type { Props } from "../section";

export function View({ id, eyebrow, title, text }: Props<"newsletter">): ReactElement {
  const feed = useSite().links.follow(paths.feed);
  return (
    <section id={id} data-reveal="" className="ground-ink bg-deep py-14 lg:py-22 print:hidden">
      <div className="wrap grid grid-cols-1 items-center gap-x-20 gap-y-8 lg:grid-cols-2">
        <div>
          <Heading eyebrow={eyebrow} title={title} />
          <p className="mt-4 max-w-[34rem] text-muted">
            {text}
            {feed && (
              <>
                {" "}
                You can also{" "}
                <a href={feed} className="inline-link">
                  follow by RSS
                </a>
                .
              </>
            )}
          </p>
        </div>
        <Island name="newsletter" className="max-w-xl">
          <NewsletterForm />
        </Island>
      </div>
    </section>
  );
}
