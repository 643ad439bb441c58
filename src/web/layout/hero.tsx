import type { ReactElement, ReactNode } from "react";
import type { HeroCopy } from "~/site/field-groups";
import type { Scene } from "~/site/pictures";
import { Actions } from "../ui/actions";
import { Picture } from "../ui/picture";

interface HeroProps extends HeroCopy {
  scene?: Scene;
  /** Less tall, and without the picture on phones: for pages whose business is just below. */
  compact?: boolean;
  breadcrumbs?: ReactNode;
  /** Shown under the text and buttons. */
  children?: ReactNode;
}

export function Hero({
  eyebrow,
  title,
  lead,
  actions,
  scene,
  compact = false,
  breadcrumbs,
  children,
}: HeroProps): ReactElement {
  const columns = compact
    ? "lg:grid-cols-[1fr_26rem] lg:py-8"
    : "lg:min-h-150 lg:grid-cols-[minmax(0,34rem)_minmax(22rem,1fr)] lg:py-6";
  return (
    <section className="ground-ink hero-glow overflow-hidden">
      <div
        className={`wrap grid items-center gap-x-6 gap-y-8 py-10 print:block print:min-h-0 ${scene ? columns : "lg:py-12"}`}
      >
        <div className="max-w-3xl min-w-0 lg:py-8">
          {breadcrumbs && <div className="-mt-5 mb-3">{breadcrumbs}</div>}
          <p className="eyebrow">{eyebrow}</p>
          <h1 className="mt-4 text-display">{title}</h1>
          {lead && <p className="mt-5 max-w-[36rem] text-lead text-muted">{lead}</p>}
          {actions && <Actions actions={actions} className="mt-8" />}
          {children}
        </div>
        {scene && (
          <Picture
            scene={scene}
            eager={!compact}
            className={`mx-auto w-full print:hidden ${compact ? "max-lg:hidden" : "max-w-xl lg:max-w-none xl:w-[108%]"}`}
          />
        )}
      </div>
    </section>
  );
}
