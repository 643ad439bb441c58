import type { ReactElement, ReactNode } from "react";
import { useDocument } from "../site-context";

interface ExampleProps {
  title: string;
  note: string;
  children: ReactNode;
}

/** The frame around a sample of the firm's work, drawn like the title block of an engineering sheet. */
export function Example({ title, note, children }: ExampleProps): ReactElement {
  const labels = useDocument("labels");
  return (
    <figure className="card ground-white overflow-hidden shadow-lift print:shadow-none">
      <div className="ground-paper flex items-center justify-between gap-x-4 gap-y-2 max-xs:flex-wrap border-b border-line px-5 py-3.5 lg:px-7">
        <h3 className="text-small">{title}</h3>
        <span className="eyebrow shrink-0 rounded-sm border border-current px-2 py-0.5 text-xs">{labels.example}</span>
      </div>
      <div className="p-5 lg:p-7">{children}</div>
      <figcaption className="border-t border-line px-5 py-3 text-sm text-muted lg:px-7">{note}</figcaption>
    </figure>
  );
}
