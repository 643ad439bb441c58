import type { ReactElement } from "react";
import { logoSize, type Size, type Logo as UploadedLogo } from "~/site/logo";
import { picturePath } from "~/site/pictures";

/** The mark's outlines on a 32 by 32 grid: a shield, and the swell it holds back. */
export const logoPaths = {
  shield: "M16 2.8 27.4 6.6v9.2c0 6.3-4.6 11-11.4 13.6C9.2 26.8 4.6 22.1 4.6 15.8V6.6z",
  wave: "M9.8 16.2q3.1-4.2 6.2 0t6.2 0",
} as const;

export const logoBox: Size = { width: 200, height: 44 };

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

export function Mark(): ReactElement {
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
