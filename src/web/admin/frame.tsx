import { type ComponentType, lazy, type ReactElement, Suspense, useEffect } from "react";
import type { Me } from "~/api/me";
import { Bar } from "./bar";
import { forgetDeskData } from "./data/query-client";
import { type SectionName, useDeskLocation } from "./desk-location";
import { useErasures } from "./erase/use-erasures";
import { MeContext } from "./me";
import { sections, sectionsOpenTo } from "./sections";
import { LoadState } from "./ui/load-state";

/** Each is loaded when it is first opened. */
const views: Record<SectionName, ComponentType> = {
  leads: lazy(async () => ({ default: (await import("./desk")).Desk })),
  website: lazy(async () => ({ default: (await import("./website/website")).Website })),
  results: lazy(async () => ({ default: (await import("./results/results")).Results })),
  team: lazy(async () => ({ default: (await import("./team/team")).Team })),
  account: lazy(async () => ({ default: (await import("./account/account")).Account })),
};

export function Frame({ me }: { me: Me }): ReactElement {
  const open = sectionsOpenTo(me);
  const { section } = useDeskLocation();
  const current = open.find((name) => name === section) ?? open[0] ?? "account";
  const View = views[current];
  useEffect(() => forgetDeskData, []);
  useErasures(open.includes("leads"));

  return (
    <div data-desk className="ground-paper flex min-h-dvh flex-col text-small">
      <MeContext value={me}>
        <Bar current={current} />
        <Suspense fallback={<LoadState what={sections[current].label} error={null} />}>
          <View />
        </Suspense>
      </MeContext>
    </div>
  );
}
