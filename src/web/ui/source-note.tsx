import type { ReactElement } from "react";
import type { Source } from "~/site/field-groups";
import { useDocument } from "../site-context";

export function SourceNote({ source, className = "" }: { source: Source; className?: string }): ReactElement {
  const labels = useDocument("labels");
  return (
    <p className={`text-sm text-muted ${className}`}>
      {labels.source}{" "}
      <a href={source.href} className="inline-link">
        {source.label}
      </a>
    </p>
  );
}
