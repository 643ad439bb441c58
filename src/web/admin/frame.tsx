import { useMutation } from "@tanstack/react-query";
import { CircleUser, LogOut } from "lucide-react";
import { type ComponentType, lazy, type ReactElement, Suspense, useEffect } from "react";
import type { Me } from "~/api/me";
import { type Access, mayUse } from "~/domain/staff";
import { forgetDeskData } from "./data/query-client";
import { linkTo, type SectionName, useDeskLocation } from "./desk-location";
import { useErasures } from "./erase/use-erasures";
import { logOut } from "./login/log-out";
import { MeContext } from "./me";
import { LoadState } from "./ui/load-state";

interface Section {
  label: string;
  access: Access;
  View: ComponentType;
}

/** Each is loaded when it is first opened. */
const sections: Record<SectionName, Section> = {
  leads: { label: "Leads", access: "sales", View: lazy(async () => ({ default: (await import("./desk")).Desk })) },
  website: {
    label: "Website",
    access: "editor",
    View: lazy(async () => ({ default: (await import("./website/website")).Website })),
  },
  results: {
    label: "Results",
    access: "sales",
    View: lazy(async () => ({ default: (await import("./results/results")).Results })),
  },
  team: { label: "Team", access: "owner", View: lazy(async () => ({ default: (await import("./team/team")).Team })) },
  account: {
    label: "Account",
    access: "staff",
    View: lazy(async () => ({ default: (await import("./account/account")).Account })),
  },
};

const itemStyle =
  "flex min-h-11 items-center gap-2 border-b-2 border-transparent pt-0.5 font-semibold text-muted -outline-offset-2 hover:text-strong aria-[current]:border-signal aria-[current]:text-strong";

export function Frame({ me }: { me: Me }): ReactElement {
  const open = (Object.keys(sections) as SectionName[]).filter((name) =>
    me.secondFactor === "required" ? name === "account" : mayUse(me.role, sections[name].access),
  );
  const { section } = useDeskLocation();
  const current = open.find((name) => name === section) ?? open[0] ?? "account";
  const { View } = sections[current];
  const logout = useMutation({ meta: { failure: "Logout Failed" }, mutationFn: logOut });
  useEffect(() => forgetDeskData, []);
  useErasures(open.includes("leads"));

  return (
    <div data-desk className="flex flex-col text-small">
      <nav aria-label="Admin panel" className="ground-ink border-b border-line bg-deep print:hidden">
        <div className="wrap flex items-center gap-x-3 max-sm:text-sm sm:gap-x-7">
          {open.map((name) => (
            <a
              key={name}
              {...linkTo({ section: name === "leads" ? undefined : name })}
              aria-current={name === current ? "page" : undefined}
              className={`${itemStyle} ${name === "account" ? "ml-auto min-w-8 justify-center" : ""}`}
            >
              {name === "account" ? (
                <>
                  <CircleUser size={18} />
                  <span className="max-w-56 truncate max-md:sr-only">
                    <span className="sr-only">Account: </span>
                    {me.name}
                  </span>
                </>
              ) : (
                sections[name].label
              )}
            </a>
          ))}
          <button type="button" onClick={() => logout.mutate()} className={`${itemStyle} min-w-8 justify-center`}>
            <LogOut size={18} /> <span className="max-md:sr-only">Logout</span>
          </button>
        </div>
      </nav>
      <MeContext value={me}>
        <Suspense
          fallback={
            <div className="ground-ink min-h-dvh">
              <LoadState what={sections[current].label} error={null} />
            </div>
          }
        >
          <View />
        </Suspense>
      </MeContext>
    </div>
  );
}
