/**
 * How many of six columns a card takes, on a tablet and on a desktop. The first cards widen until the rest fill
 * whole rows of two or three.
 */
export function cardSpans(index: number, count: number): { tablet: 3 | 6; desktop: 2 | 3 | 6 } {
  if (count === 1) return { tablet: 6, desktop: 6 };
  const halfWidthCards = [0, 4, 2][count % 3] ?? 0;
  return { tablet: index === 0 && count % 2 === 1 ? 6 : 3, desktop: index < halfWidthCards ? 3 : 2 };
}
