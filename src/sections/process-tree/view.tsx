import type { ReactElement } from "react";
import { Checklist } from "~/web/ui/checklist";
import type { Props, SectionOf } from "../section";
import type { Process } from "./fields";

const verdictClasses: Record<Process["verdict"], string> = {
  Normal: "border-line",
  Suspicious: "border-danger",
  Blocked: "border-signal bg-signal",
};

export function View({ example }: Props<"process-tree">): ReactElement {
  return (
    <>
      <Branch {...example} />
      <Checklist items={example.outcomes} className="mt-6 justify-between font-semibold sm:max-lg:flex xl:flex" />
    </>
  );
}

/** The first process, with the one it started nested beneath it. */
function Branch({
  chain: [process, ...descendants],
  verdicts,
}: Pick<SectionOf<"process-tree">["example"], "chain" | "verdicts">): ReactElement | null {
  if (!process) return null;
  return (
    <ul>
      <li>
        <div className={`rounded-md border px-3 py-2.5 text-sm sm:px-4 ${verdictClasses[process.verdict]}`}>
          <p className="flex flex-wrap items-baseline justify-between gap-x-2">
            <code className="font-bold sm:text-small">{process.name}</code>{" "}
            <span className={`text-xs font-bold sm:text-sm ${process.verdict === "Suspicious" ? "text-danger" : ""}`}>
              {verdicts[process.verdict]}
            </span>
          </p>
          <p className={process.verdict === "Blocked" ? undefined : "text-muted"}>{process.activity}</p>
        </div>
        {descendants.length > 0 && (
          <div className="relative pt-3.5 pl-5 before:absolute before:top-0 before:left-2 before:h-12 before:w-3 before:rounded-bl-md before:border-b-2 before:border-l-2 before:border-edge sm:pl-11 sm:before:left-5 sm:before:w-6">
            <Branch chain={descendants} verdicts={verdicts} />
          </div>
        )}
      </li>
    </ul>
  );
}
