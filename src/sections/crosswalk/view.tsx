import { CircleAlert, CircleCheck } from "lucide-react";
import type { ReactElement } from "react";
import { MatrixHead } from "~/web/layout/matrix-head";
import type { Props } from "../section";

/** Each control as a line that runs through its reference in every framework. */
export function View({ example }: Props<"crosswalk">): ReactElement {
  return (
    <table className="w-full table-fixed max-lg:block">
      <MatrixHead corner={example.corner} columns={example.frameworks} />
      <tbody className="max-lg:grid max-lg:gap-y-6">
        {example.controls.map(({ name, status, met, references }) => (
          <tr key={name} className="grid-cols-2 gap-1.5 max-lg:grid sm:grid-cols-3">
            <th scope="row" className="col-span-full pb-1 text-left text-small leading-snug lg:py-3">
              <span className="flex items-center gap-3">
                {met ? (
                  <CircleCheck className="shrink-0 text-success" />
                ) : (
                  <CircleAlert className="shrink-0 fill-signal" />
                )}
                <span>
                  {name} <span className="block text-sm font-normal text-muted">{status}</span>
                </span>
              </span>
            </th>
            {example.frameworks.map((framework, index) => (
              <td
                key={framework}
                className={`relative before:absolute before:inset-x-0 before:top-1/2 before:-mt-px before:border-t-2 first-of-type:before:left-1/2 last:before:right-1/2 max-lg:before:hidden lg:px-1 xl:px-3 ${met ? "before:border-line" : "before:border-signal"}`}
              >
                <span
                  data-framework={framework}
                  className={`relative block rounded-md border py-1.5 text-center font-mono text-xs before:block before:font-sans before:font-bold max-lg:before:content-[attr(data-framework)] lg:py-2.5 xl:text-[0.8125rem] ${met ? "border-line bg-paper" : "border-signal bg-signal font-bold"}`}
                >
                  {references[index]}
                </span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
