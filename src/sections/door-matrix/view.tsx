import { Check, Clock, Grip, type LucideIcon, Minus } from "lucide-react";
import type { ReactElement } from "react";
import type { Props } from "../section";
import type { Permission } from "./fields";

const marks: Record<Permission, { icon: LucideIcon; colors: string }> = {
  always: { icon: Check, colors: "bg-ink text-white" },
  scheduled: { icon: Clock, colors: "bg-sky/45 text-ink" },
  pin: { icon: Grip, colors: "bg-signal text-ink" },
  none: { icon: Minus, colors: "bg-paper text-edge" },
};

export function View({ example }: Props<"door-matrix">): ReactElement {
  return (
    <>
      <table className="w-full table-fixed text-sm max-xs:text-xs max-xs:leading-none">
        <thead>
          <tr className="align-bottom text-muted">
            <th scope="col" className="w-19 pb-2 text-left font-semibold max-xs:w-1/3 sm:w-22">
              {example.corner}
            </th>
            {example.doors.map((door) => (
              <th key={door} scope="col" className="pb-2 font-semibold">
                <span className="inline-block max-sm:rotate-180 max-sm:whitespace-nowrap max-sm:[writing-mode:vertical-rl]">
                  {door}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {example.roles.map(({ name, permissions }) => (
            <tr key={name}>
              <th scope="row" className="text-left font-semibold">
                {name}
              </th>
              {permissions.map((permission, index) => (
                <td key={example.doors[index]} className="p-0.5">
                  <span role="img" aria-label={example.legend[permission]}>
                    <Mark permission={permission} className="h-11 sm:h-13" />
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul className="mt-5 grid grid-cols-2 justify-between gap-2 text-sm text-muted sm:flex sm:flex-wrap">
        {(Object.keys(marks) as Permission[]).map((permission) => (
          <li key={permission} className="flex items-center gap-2">
            <Mark permission={permission} className="size-7 shrink-0" />
            {example.legend[permission]}
          </li>
        ))}
      </ul>
    </>
  );
}

function Mark({ permission, className }: { permission: Permission; className: string }): ReactElement {
  const { icon: Icon, colors } = marks[permission];
  return (
    <span className={`grid place-items-center rounded-sm [print-color-adjust:exact] ${colors} ${className}`}>
      <Icon size={18} />
    </span>
  );
}
