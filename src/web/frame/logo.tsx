import type { ReactElement } from "react";
import { logoSize, type Size, type Logo as UploadedLogo } from "~/site/logo";
import { unmarked } from "~/site/marks";
import { paths } from "~/site/paths";
import { picturePath } from "~/site/pictures";
import { useSite } from "../site-context";

/** The mark's outlines on a 32 by 32 grid: a shield, and the swell it holds back. */
export const logoPaths = {
  shield: "M16 2.8 27.4 6.6v9.2c0 6.3-4.6 11-11.4 13.6C9.2 26.8 4.6 22.1 4.6 15.8V6.6z",
  wave: "M9.8 16.2q3.1-4.2 6.2 0t6.2 0",
} as const;

export const logoBox: Size = { width: 200, height: 44 };

/** A name of more letters than this is set smaller, and wraps. */
export const shortName = 12;

export function LogoPicture({
  logo,
  alt,
  className,
}: {
  logo: UploadedLogo;
  alt: string;
  className?: string;
}): ReactElement {
  return <img src={picturePath(logo.pictureId, 400)} alt={alt} {...logoSize(logo, logoBox)} className={className} />;
}

function Mark(): ReactElement {
  return (
    <svg
      viewBox="0 0 32 32"
      className="size-8 shrink-0"
      fill="none"
      strokeWidth="2.5"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={logoPaths.shield} stroke="currentColor" />
      <path d={logoPaths.wave} className="stroke-signal" />
    </svg>
  );
}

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
