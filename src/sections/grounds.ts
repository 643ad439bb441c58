import { type Ground, grounds } from "./kind";
import { kinds, type Section } from "./section";

type Placed = Pick<Section, "type" | "prefers">;

const groundsOf = ({ type }: Placed): readonly Ground[] => kinds[type].grounds ?? grounds;

/** A ground for each section that differs from both its neighbors'. The hero and the footer are dark. */
export function groundsFor(sections: Placed[]): Ground[] {
  let previous: Ground = "ink";
  return sections.map((section, index) => {
    const possible = groundsOf(section);
    const following = sections.slice(index + 1).find((other) => groundsOf(other).length > 0);
    const [next, orElse]: readonly Ground[] = following ? groundsOf(following) : ["ink"];
    // A ruled strip may carry on from the hero.
    const continuesHero = index === 0 && section.prefers === "ink" && !kinds[section.type].layouts;
    const liked = possible.toSorted((a, b) => Number(b === section.prefers) - Number(a === section.prefers));
    const free = liked.filter((ground) => continuesHero || ground !== previous);
    previous = free.find((ground) => orElse || ground !== next) ?? free[0] ?? liked[0] ?? previous;
    return previous;
  });
}
