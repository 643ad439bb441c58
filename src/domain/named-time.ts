// Apart from `calendar.ts`, so that a form does not load that file's libraries.

/** "Tuesday, March 16 at 9:00 AM Central Daylight Time". Florida has two zones, so a time always names its own. */
export function namedTime(instant: string, timeZone: string): string {
  const parts = { weekday: "long", month: "long", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
  return new Date(instant).toLocaleString("en-US", { timeZone, ...parts, timeZoneName: "long" });
}
