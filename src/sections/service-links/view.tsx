import { ArrowRight } from "lucide-react";
import type { ReactElement } from "react";
import { servicePath } from "~/site/paths";
import { Icon } from "~/web/ui/icon";
import type { Props } from "../section";

export function View({ items }: Props<"service-links">): ReactElement {
  return (
    <ol className="divide-y divide-line border-y border-line">
      {items.map((item) => (
        <li key={item.slug}>
          <a href={servicePath(item.slug)} className="group flex items-center gap-4 py-3">
            {item.icon && <Icon name={item.icon} size={24} strokeWidth={1.6} className="shrink-0 text-accent" />}
            <div className="min-w-0 grow">
              <h3 className="text-base group-hover:underline">{item.title}</h3>
              <p className="text-small text-muted">{item.description}</p>
            </div>
            <ArrowRight size={18} className="shrink-0 text-accent" />
          </a>
        </li>
      ))}
    </ol>
  );
}
