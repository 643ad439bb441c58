export type ColumnCount = 1 | 2 | 3 | 4;

/** By what is left over after rows of three: one makes the last two rows pairs, and two make the last row a pair. */
const threes = [
  "lg:grid-cols-3",
  "lg:grid-cols-6 lg:*:col-span-2 lg:*:nth-last-[-n+4]:col-span-3",
  "lg:grid-cols-6 lg:*:col-span-2 lg:*:nth-last-[-n+2]:col-span-3",
];

/** Classes for at most so many columns, in which every row is full at every width. */
export function fullRows(columns: ColumnCount, itemCount: number): string {
  const even = itemCount % 2 === 0;
  if (columns === 1 || itemCount === 1) return "";
  if (columns === 2)
    return `md:grid-cols-2 print:grid-cols-2 ${even ? "" : "md:*:last:col-span-2 print:*:last:col-span-2"}`;
  if (columns === 4 && itemCount % 4 === 0) return "sm:grid-cols-2 lg:grid-cols-4";
  return `${even ? "sm:grid-cols-2 " : ""}${threes[itemCount % 3]} ${itemCount % 3 === 0 ? "print:grid-cols-3" : ""}`;
}

/** For items narrow enough to stand three across on a tablet. */
export function narrowThrees(itemCount: number): string {
  return itemCount % 3 === 0 ? "md:grid-cols-3 print:grid-cols-3" : fullRows(3, itemCount);
}

export function gridColumns(columns: ColumnCount, itemCount: number): string {
  return `grid grid-cols-1 ${fullRows(columns, itemCount)}`;
}
