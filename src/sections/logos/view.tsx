import type { ReactElement } from "react";
import { Picture } from "~/web/ui/picture";
import type { Props } from "../section";

/** Each stands on white, whatever the ground: that is what logos are drawn for. */
export function View({ items }: Props<"logos">): ReactElement {
  return (
    <ul className="stagger flex flex-wrap gap-4">
      {items.map(({ name, logo, href, about }) => (
        <li
          key={name}
          className={`card ground-white min-w-0 grow basis-32 p-5 text-center ${items.length % 5 === 0 ? "lg:basis-1/6" : "lg:basis-1/4"}`}
        >
          <Picture scene={logo} whole className="h-16 w-full" />
          <p className="mt-3 text-small font-semibold">
            {href ? (
              <a href={href} rel="noopener" className="card-link text-accent hover:underline">
                {name}
              </a>
            ) : (
              name
            )}
          </p>
          {about && <p className="text-sm text-muted">{about}</p>}
        </li>
      ))}
    </ul>
  );
}
