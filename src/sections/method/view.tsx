import type { ReactElement } from "react";
import { Timeline } from "~/web/layout/timeline";
import { Checklist } from "~/web/ui/checklist";
import type { Props } from "../section";

export function View({ methodology, tested, whyChoose }: Props<"method">): ReactElement {
  return (
    <>
      <h3 className="mb-8 text-title">{methodology.title}</h3>
      <Timeline steps={methodology.items} />
      <div className="mt-12 grid grid-cols-1 gap-6 md:grid-cols-2 lg:mt-16">
        <div className="card p-6 lg:p-8">
          <h3 className="text-title">{tested.title}</h3>
          <Checklist items={tested.items} className="mt-4" />
        </div>
        <div className="ground-ink rounded-card bg-deep p-6 lg:p-8">
          <h3 className="text-title">{whyChoose.title}</h3>
          <p className="mt-4 text-base leading-relaxed text-muted">{whyChoose.intro}</p>
        </div>
      </div>
    </>
  );
}
