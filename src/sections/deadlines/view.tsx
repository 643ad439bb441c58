import type { ReactElement } from "react";
import { SourceNote } from "~/web/ui/source-note";
import type { Props } from "../section";

export function View({ bindsLabel, items, note }: Props<"deadlines">): ReactElement {
  return (
    <>
      <ol className="stagger card divide-y divide-line">
        {items.map(({ limit, title, binds, rule, law, source }) => (
          <li key={title} className="grid grid-cols-1 gap-x-10 gap-y-4 p-6 lg:grid-cols-[3fr_3fr_6fr] lg:p-8">
            <h3 className="text-lg">
              <span className="block text-heading">{limit}</span> {title}
            </h3>
            <p className="font-semibold">
              <span className="eyebrow mb-1 block">{bindsLabel}</span> {binds}
              <span className="block text-small font-normal text-muted">{law}</span>
            </p>
            <div>
              <p className="text-small">{rule}</p>
              <SourceNote source={source} className="mt-2" />
            </div>
          </li>
        ))}
      </ol>
      <p className="mt-5 max-w-3xl text-sm text-muted">{note}</p>
    </>
  );
}
