import type { ReactElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { IconName } from "~/site/icons";
import { colorsParameter } from "~/site/palette";
import { useDocument } from "../site-context";
import { Icon } from "../ui/icon";

export const menuIconPath = (name: IconName): string => `/art/icons/${name}.svg`;

export function renderMenuIcon(name: IconName, color: string): string {
  return renderToStaticMarkup(<Icon name={name} color={color} strokeWidth={1.75} />);
}

/** A file, fetched when its menu opens. Inline, the menus' icons would add 600 bytes to each page that a phone loads. */
export function MenuIcon({ name }: { name: IconName }): ReactElement {
  const colors = colorsParameter(useDocument("brand"));
  return <img src={`${menuIconPath(name)}?${colors}`} alt="" width={22} height={22} loading="lazy" />;
}
