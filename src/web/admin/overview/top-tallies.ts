import type { Tally } from "~/api/desk";

export const shownTallies = 5;

/** As many rows as are shown, adding up to the whole. The server's own "All others" comes last, and is folded in. */
export function withRest(ranked: Tally[]): Tally[] {
  if (ranked.length <= shownTallies) return ranked;
  const rest = ranked.slice(shownTallies - 1).reduce((sum, { count }) => sum + count, 0);
  return [...ranked.slice(0, shownTallies - 1), { label: "All others", count: rest }];
}
