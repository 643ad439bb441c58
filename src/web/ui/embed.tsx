import type { ReactElement, ReactNode } from "react";

interface EmbedProps {
  /** Where it leads without scripts. */
  href: string;
  /** The section's view must also give this as its `embedOf`, or the page's CSP refuses it. */
  embed: string;
  title: string;
  className?: string;
  children: ReactNode;
}

/** A link that fills its box, and that `scripts/embeds.ts` swaps for another site's frame when it is clicked. */
export function Embed({ href, embed, title, className = "", children }: EmbedProps): ReactElement {
  return (
    <a
      href={href}
      rel="noopener"
      data-embed={embed}
      data-title={title}
      className={`group absolute inset-0 size-full rounded-card ${className}`}
    >
      {children}
    </a>
  );
}
