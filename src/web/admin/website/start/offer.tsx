import { useQuery } from "@tanstack/react-query";
import { Compass } from "lucide-react";
import type { ReactElement } from "react";
import { startSteps } from "~/domain/start-steps";
import { call, queryOf } from "../../data/call";
import { useChange } from "../../data/use-change";
import { linkTo } from "../../desk-location";
import { useMe } from "../../me";

export const startQuery = { ...queryOf("GET /api/admin/start"), refetchOnMount: "always" } as const;

export function StartOffer(): ReactElement | null {
  const { data } = useQuery({ ...startQuery, enabled: useMe().role === "owner" });
  const close = useChange("Offer", "Hidden", () => call("PATCH /api/admin/start", { body: { closed: true } }));
  if (!data?.offered) return null;
  const passed = Object.keys(data.steps).length;
  return (
    <aside aria-label="Guided start" className="ground-white border-b border-line print:hidden">
      <div className="bg-signal/12">
        <div className="wrap flex flex-wrap items-center gap-x-4 gap-y-1 py-2">
          <Compass size={20} className="shrink-0 max-sm:hidden" />
          <p className="grow basis-64">
            <strong>Make this site yours.</strong>{" "}
            {data.begun
              ? `You are through ${passed} of ${startSteps.length} steps.`
              : "A short guide puts in your name, colors and services."}
          </p>
          <a {...linkTo({ section: "website", view: "start" })} className="button button-small">
            {data.begun ? "Resume the Guide" : "Open the Guide"}
          </a>
          <button type="button" onClick={() => close.mutate()} className="inline-link min-h-11">
            No Thanks
          </button>
        </div>
      </div>
    </aside>
  );
}
