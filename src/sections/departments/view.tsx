import type { ReactElement } from "react";
import { Exhibit } from "~/web/layout/pitch";
import type { Props } from "../section";

/** The departments, drawn as segments that branch from one backbone. */
export function View({ departments, ...section }: Props<"departments">): ReactElement {
  return (
    <Exhibit {...section} pictureFirst>
      <h3 className="text-title">{departments.title}</h3>
      <ul className="stagger mt-5 grid grid-cols-1 border-strong max-lg:gap-y-4 max-lg:border-l-2 lg:grid-cols-4 lg:gap-x-6 lg:border-t-2">
        {departments.items.map(({ title, description }) => (
          <li
            key={title}
            className="card ml-6 p-5 before:absolute before:top-8 before:right-full before:h-0.5 before:w-6.5 before:bg-strong lg:mt-6 lg:ml-0 lg:before:-top-6.5 lg:before:left-8 lg:before:h-6.5 lg:before:w-0.5"
          >
            <h4>{title}</h4>
            <p className="mt-1 text-small text-muted">{description}</p>
          </li>
        ))}
      </ul>
    </Exhibit>
  );
}
