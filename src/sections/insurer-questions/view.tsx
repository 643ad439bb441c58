import { Paperclip } from "lucide-react";
import type { ReactElement } from "react";
import { Exhibit } from "~/web/layout/pitch";
import type { Props } from "../section";

export function View({ questions, ...section }: Props<"insurer-questions">): ReactElement {
  return (
    <Exhibit {...section} pictureFirst>
      <h3 className="text-title">{questions.title}</h3>
      <dl
        className={`card mt-5 grid grid-cols-1 divide-line ${questions.items.length === 3 ? "max-lg:divide-y lg:grid-cols-3 lg:divide-x" : "divide-y"}`}
      >
        {questions.items.map(({ title, description }) => (
          <div key={title} className="p-5 lg:p-7">
            <dt className="font-semibold">{title}</dt>
            <dd className="mt-2 flex gap-3 text-small text-muted">
              <Paperclip size={18} className="mt-0.5 shrink-0 text-accent" />
              {description}
            </dd>
          </div>
        ))}
      </dl>
    </Exhibit>
  );
}
