import type { ReactElement } from "react";
import type { Cell } from "~/domain/leads/answers";

interface AnswerListProps {
  answers: (Cell & { id?: string })[];
  className: string;
}

export function AnswerList({ answers, className }: AnswerListProps): ReactElement {
  return (
    <dl className={className}>
      {answers.map(({ label, id = label, value }) => (
        <div key={id} className="min-w-0">
          <dt className="text-[0.8125rem] text-muted wrap-anywhere">{label}</dt>
          <dd className={`whitespace-pre-wrap wrap-anywhere ${value ? "" : "text-muted"}`}>{value || "Not given"}</dd>
        </div>
      ))}
    </dl>
  );
}
