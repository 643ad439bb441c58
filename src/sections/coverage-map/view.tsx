import type { ReactElement } from "react";
import { serviceBySlug } from "~/site/site";
import { MatrixHead } from "~/web/layout/matrix-head";
import { useSite } from "~/web/site-context";
import type { Props } from "../section";
import { csfFunctions } from "./fields";

const stateClasses: Record<"running" | "first" | "later", string> = {
  running: "border-deep bg-deep text-white print:bg-white print:text-ink",
  first: "border-signal bg-signal text-ink",
  later: "border-dashed border-edge text-slate",
};

/** Services against the NIST CSF functions. On small screens a row keeps only its filled cells. */
export function View({ example }: Props<"coverage-map">): ReactElement {
  const site = useSite();
  return (
    <table className="w-full table-fixed text-sm max-lg:block">
      <MatrixHead corner={example.corner} columns={csfFunctions.map((name) => String(example.columns[name]))} />
      <tbody className="max-lg:grid max-lg:gap-y-5 md:max-lg:grid-cols-2 md:max-lg:gap-x-8">
        {example.rows.map(({ slug, state, provides }) => (
          <tr key={slug} className="border-line max-lg:grid max-lg:grid-cols-3 max-lg:gap-1.5 lg:border-t">
            <th scope="row" className="col-span-3 text-left text-small leading-snug lg:py-3 lg:pr-4">
              {serviceBySlug(site, slug).title}{" "}
              <span className="block text-sm font-normal text-muted">{example.states[state]}</span>
            </th>
            {csfFunctions.map((name) => (
              <td key={name} className={`border-line lg:border-l lg:p-2 ${provides[name] ? "" : "max-lg:hidden"}`}>
                {provides[name] && (
                  <span
                    data-function={example.columns[name]}
                    className={`grid h-full min-h-11 rounded-md border px-1 py-2 text-center text-xs leading-tight before:font-bold max-lg:content-start max-lg:before:content-[attr(data-function)] xl:text-sm lg:items-center lg:font-semibold ${stateClasses[state]}`}
                  >
                    {provides[name]}
                  </span>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
