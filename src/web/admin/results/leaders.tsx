import type { ReactElement } from "react";
import type { ResultRow } from "~/api/results";
import { type Facet, facets, noKey, otherKey } from "~/domain/results";
import { counted, worth } from "~/domain/wording";
import { Panel } from "../ui/panel";
import { facetLabels, keyLabel } from "./result-words";

/** Nobody can do more of these. */
const beyondReach = [noKey, otherKey, "direct", "added by import", "added by hand"];

function evidence({ visits, leads, won, ...values }: ResultRow): string {
  if (won > 0)
    return `${counted(won, "win")}${worth(values) && ` worth ${worth(values)}`}, from ${counted(leads, "lead")}`;
  return leads > 0 ? `${counted(leads, "lead")}, and no win yet` : `${counted(visits, "visit")}, and no lead yet`;
}

/** The rows come best first. */
export function Leaders({ rows }: { rows: Record<Facet, ResultRow[]> }): ReactElement {
  return (
    <Panel title="Do More of This" wide>
      <dl className="grid grid-cols-1 gap-x-8 gap-y-4 md:grid-cols-3">
        {facets.map((facet) => {
          const best = rows[facet].find(({ key }) => !beyondReach.includes(key));
          return (
            <div key={facet} className="min-w-0 border-l-2 border-line pl-4 wrap-anywhere">
              <dt className="text-[0.8125rem] text-muted">Best {facetLabels[facet].toLowerCase()}</dt>
              <dd className="text-lg leading-snug font-bold">{best ? keyLabel(facet, best.key) : "None yet"}</dd>
              <dd className="text-muted">
                {best
                  ? evidence(best)
                  : facet === "campaign" && "To measure one, add ?utm_campaign=its-name to the link."}
              </dd>
            </div>
          );
        })}
      </dl>
    </Panel>
  );
}
