import type { ReactElement } from "react";
import type { CitedRule } from "~/site/field-groups";
import { SourceNote } from "../ui/source-note";

export function RuleNote({ rule, className = "" }: { rule: CitedRule; className?: string }): ReactElement {
  return (
    <div className={`max-w-3xl border-l-2 border-accent pl-5 ${className}`}>
      <p className="font-bold">{rule.title}</p>
      <p className="mt-1 text-small text-muted">{rule.text}</p>
      <SourceNote source={rule.source} className="mt-2" />
    </div>
  );
}
