import { type ComponentType, type ReactElement, useEffect } from "react";
import type { Me } from "~/api/me";
import { Bar } from "./bar";
import { forgetDeskData } from "./data/query-client";
import { Desk } from "./desk";
import { type SectionName, useDeskLocation } from "./desk-location";
import { useErasures } from "./erase/use-erasures";
import { MeContext } from "./me";
import { sectionsOpenTo } from "./sections";
import { onDemand } from "./ui/on-demand";

/** The desk comes with the panel, since a lead's mail opens it on a phone. Each of the others is loaded when opened. */
const views: Record<SectionName, ComponentType> = {
  leads: Desk,
  website: onDemand("Website", async () => (await import("./website/website")).Website),
  results: onDemand("Results", async () => (await import("./results/results")).Results),
  team: onDemand("Team", async () => (await import("./team/team")).Team),
  account: onDemand("Account", async () => (await import("./account/account")).Account),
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
        <View />
      </MeContext>
    </div>
  );
}
