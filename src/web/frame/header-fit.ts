import { logoSize } from "~/site/logo";
import { unmarked } from "~/site/marks";
import type { Site } from "~/site/site";
import { shortName } from "./logo";
import { logoBox } from "./mark";

/** The classes that show the links, the drawer's button and the phone number at the widths that have room for them. */
interface HeaderFit {
  links: string;
  drawerButton: string;
  number: string;
}

// In pixels: the header's inner width at each breakpoint, and the average letter of the links.
const room = { md: 688, lg: 944, xl: 1200 };
const letter = 7.7;

const letters = (text: string): number => unmarked(text).length;

/** CSS cannot ask whether words fit, and a script would shift the page, so their width is estimated from their length. */
export function headerFit({ company, documents, logo }: Site): HeaderFit {
  const { header, headerButton } = documents.navigation;
  const length = letters(company.name);
  const name = logo?.spellsName ? 0 : 10 + (length <= shortName ? length * 11.5 : Math.max(110, length * 3));
  const fixed =
    (logo ? logoSize(logo, logoBox).width : 32) + name + letters(headerButton?.label ?? "") * letter + 34 + 44 + 28;
  const links = (gap: number): number =>
    header.reduce((sum, { label, menu }) => sum + letters(label) * letter + (menu ? 20 : 0) + gap, -gap);
  const number = letters(company.phone) * 9 + 24;

  const atXl = fixed + links(28) + 24;
  const [fitsLg, fitsXl] = [fixed + links(16) <= room.lg, atXl <= room.xl];
  const besideDrawer = fixed + number + 100 <= room.md ? "md:max-lg:inline" : "";
  const besideLinks = !fitsXl || atXl + number + 40 <= room.xl ? "xl:inline" : "";
  if (fitsLg) return { links: "lg:block", drawerButton: "lg:hidden", number: `${besideDrawer} ${besideLinks}` };
  const numberFit = `${besideDrawer} lg:max-xl:inline ${besideLinks}`;
  return fitsXl
    ? { links: "xl:block", drawerButton: "xl:hidden", number: numberFit }
    : { links: "", drawerButton: "", number: numberFit };
}
