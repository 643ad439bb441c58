import * as iconSet from "./icon-set";

export const icons = { ...iconSet };
export type IconName = keyof typeof icons;
export const iconNames = Object.keys(icons).sort() as IconName[];
