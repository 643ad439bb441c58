import type { ReactElement } from "react";
import type { Cell } from "~/domain/leads/answers";

interface AnswerListProps {
  answers: Cell[];
  className: string;
}

export function AnswerList({ answers, className }: AnswerListProps): ReactElement {
  return (
    <dl className={className}>
      {answers.map(({ label, value }) => (
        <div key={label} className="min-w-0">
          <dt className="text-[0.8125rem] text-muted">{label}</dt>
          <dd className={`whitespace-pre-wrap wrap-anywhere ${value ? "" : "text-muted"}`}>{value || "Not given"}</dd>
        </div>
      ))}
    </dl>
  );
}
