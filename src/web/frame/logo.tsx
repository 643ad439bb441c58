import type { ReactElement } from "react";
import { unmarked } from "~/site/marks";
import { paths } from "~/site/paths";
import { useSite } from "../site-context";
import { LogoPicture, Mark } from "./mark";

/** A name of more letters than this is set smaller, and wraps. */
export const shortName = 12;

export function Logo(): ReactElement {
  const { company, logo } = useSite();
  const isShort = unmarked(company.name).length <= shortName;
  return (
    <a
      href={paths.home}
      className={`flex min-h-11 w-fit min-w-0 items-center font-bold ${isShort ? "gap-2.5 text-title max-xs:text-[min(1.125rem,7vw)]" : "gap-2 text-sm/tight sm:max-lg:text-lg/tight xl:text-base/tight"}`}
    >
      {logo ? (
        <LogoPicture
          logo={logo}
          alt={logo.spellsName ? company.name : ""}
          className={`object-contain ${logo.spellsName ? "min-w-0" : "shrink-0"} ${logo.onWhite ? "rounded-md bg-white p-1.5" : ""}`}
        />
      ) : (
        <Mark />
      )}
      {!logo?.spellsName && <span className="line-clamp-3 text-balance">{company.name}</span>}
    </a>
  );
}
