import type { ReactElement } from "react";

/** `site/prose.ts` made this HTML, and escaped any that was in the text. */
export function Prose({ html, className = "" }: { html: string; className?: string }): ReactElement {
  return <div className={`prose ${className}`} dangerouslySetInnerHTML={{ __html: html }} />;
}
