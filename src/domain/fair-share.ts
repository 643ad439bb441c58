/**
 * The rule of every allowance that strangers share. Up to `max`, the first to come is served. Past it, a sender who has
 * had nothing is still served once, until `max` senders have been. So it takes that many senders to shut anyone out.
 */
export function hasShare(max: number, used: number, served: ReadonlySet<string>, sender: string): boolean {
  return used < max || (!served.has(sender) && served.size < max);
}

/** Those that the desk warns of when they are reached. */
export const allowances = ["pager", "files", "visits"] as const;
export type Allowance = (typeof allowances)[number];
