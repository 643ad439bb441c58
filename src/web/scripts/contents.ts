import { findAll, on } from "./dom";

/** Marks the entry of a contents list whose section was the last to reach the top quarter of the screen. */
export function markCurrentSection(): void {
  const links = findAll<HTMLAnchorElement>(".article-contents a");
  const mark = (): void => {
    const current = links.findLast(
      ({ hash }) => (document.getElementById(hash.slice(1)) as Element).getBoundingClientRect().top < innerHeight / 4,
    );
    for (const link of links) link.ariaCurrent = link.hash === current?.hash ? "location" : null;
  };
  on(self, "scroll", mark);
  mark();
}
