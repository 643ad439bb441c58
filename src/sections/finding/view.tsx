import type { ReactElement } from "react";
import { Icon } from "~/web/ui/icon";
import type { Props } from "../section";

export function View({ example }: Props<"finding">): ReactElement {
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <span className="rounded-sm bg-danger px-2 py-0.5 text-sm font-semibold text-white">{example.severity}</span>
        <h4 className="text-lg leading-snug tracking-tight">{example.name}</h4>
      </div>
      <ol aria-label="Attack path" className="mt-6 grid grid-cols-3 max-xs:grid-cols-1 max-xs:gap-4">
        {example.path.map(({ step, host, icon }) => (
          <li key={host} className="group relative grid justify-items-center text-center">
            <span className="absolute top-5.5 left-[calc(50%+1.75rem)] w-[calc(100%-3.5rem)] border-t-2 border-dashed border-edge group-last:hidden max-xs:hidden" />
            <span className="grid size-11 place-items-center rounded-full border-2 border-strong group-last:border-signal group-last:bg-signal">
              <Icon name={icon} size={20} />
            </span>
            <strong className="mt-2 text-sm">{step}</strong>
            <span className="font-mono text-xs text-muted">{host}</span>
          </li>
        ))}
      </ol>
      <pre className="ground-ink mt-6 rounded-md p-3 text-xs leading-[1.7] whitespace-break-spaces text-muted sm:px-4 sm:text-sm">
        {`${example.evidence.join("\n")}\n`}
        <strong className="text-signal print:text-ink">{example.proof}</strong>
      </pre>
      <dl className="mt-5 grid grid-cols-[auto_1fr] gap-x-5 gap-y-2.5 text-small max-xs:grid-cols-1">
        {example.fields.map(({ label, text }) => (
          <div key={label} className="contents">
            <dt className="font-bold">{label}</dt>
            <dd className="text-muted">{text}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
