import { ArrowRight } from "lucide-react";
import type { ReactElement } from "react";
import { useDocument, useEnglish, useWords } from "../site-context";

interface CardLinkProps {
  href: string;
  /** What the link leads to, for people and crawlers that meet it without its card. */
  subject: string;
  label?: string;
}

/** The link at the foot of a card, which makes the whole card clickable. A card linked to `#` has no page yet. */
export function CardLink({ href, subject, label }: CardLinkProps): ReactElement {
  const labels = useDocument("labels");
  const words = useWords();
  // A service's card is English on any page.
  const isAmongEnglish = useEnglish() && !label;
  if (href === "#") return <p className="mt-auto pt-5 text-small font-semibold text-muted">{labels.comingSoon}</p>;
  return (
    <a
      href={href}
      lang={isAmongEnglish ? words.tag : undefined}
      className="card-link mt-auto flex w-fit items-center gap-1.5 pt-5 text-small font-semibold text-accent"
    >
      {label ?? labels.learnMore}
      <span className="sr-only">{` ${words.about} ${subject}`}</span>
      <ArrowRight size={16} />
    </a>
  );
}
