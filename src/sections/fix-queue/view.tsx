import { ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { Bar } from "~/web/ui/bar";
import type { Props } from "../section";

export function View({ example }: Props<"fix-queue">): ReactElement {
  return (
    <>
      <ol className="grid grid-cols-2 gap-y-4 pb-6 md:grid-cols-4 lg:pb-8">
        {example.funnel.map(({ count, label }) => (
          <li key={label} className="group flex items-center justify-between pr-3 lg:pr-12">
            <p className="text-sm text-muted">
              <strong className="block text-heading text-strong">{count.toLocaleString("en-US")}</strong> {label}
            </p>
            <ChevronRight size={24} className="shrink-0 text-edge group-last:hidden" />
          </li>
        ))}
      </ol>
      <table className="w-full text-left text-small max-md:block">
        <thead className="text-sm text-muted max-md:sr-only">
          <tr>
            {example.columns.map((column) => (
              <th key={column} scope="col" className="pb-2 font-semibold last:text-right">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="max-md:block">
          {example.fixes.map(({ fix, asset, score, reason, due }, index) => (
            <tr
              key={fix}
              className="group grid-cols-[1fr_auto] items-center gap-y-1.5 border-t border-line max-md:grid max-md:py-4 max-md:last:pb-0"
            >
              <th scope="row" className="col-span-2 md:py-3">
                <span className="flex items-center gap-3 leading-snug md:gap-4">
                  <span className="grid size-8 shrink-0 place-items-center rounded-full border border-edge text-sm group-first:border-signal group-first:bg-signal">
                    {index + 1}
                  </span>
                  <span>
                    {fix} <span className="block font-mono text-xs leading-[1.65] font-normal text-muted">{asset}</span>
                  </span>
                </span>
              </th>
              <td className="col-span-2 text-muted max-md:pl-11">{reason}</td>
              <td className="max-md:pl-11">
                <span className="flex items-center gap-2 font-semibold whitespace-nowrap tabular-nums max-md:before:font-normal max-md:before:text-muted max-md:before:content-['CVSS'] md:gap-3">
                  {score}
                  <Bar percent={score * 10} className="h-2 max-w-32 max-lg:hidden" />
                </span>
              </td>
              <td className="text-right">
                <span className="inline-block rounded-sm py-0.5 font-semibold group-first:bg-signal group-first:px-2.5">
                  {due}
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
