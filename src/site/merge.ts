// Joins two sets of changes to one piece of JSON, field by field.
import { leavesOf } from "./data-paths";

export type Side = "mine" | "theirs";
type Fields = Record<string, unknown>;

const isGroup = (value: unknown): value is Fields => Object(value) === value && !Array.isArray(value);
const keysOf = (...groups: object[]): string[] => [...new Set(groups.flatMap(Object.keys))];

/** Equal once stored as JSON, in whatever order the fields are. */
export function same(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => same(item, b[at]));
  return isGroup(a) && isGroup(b) && keysOf(a, b).every((key) => same(a[key], b[key]));
}

/** How sure it is that `entry` is what became of `old`. At 0 only its place could tell, and below that it is not. */
function likeness(old: unknown, entry: unknown): number {
  const [a, b] = [Object(old), Object(entry)];
  if (a.id !== undefined || b.id !== undefined) return a.id === b.id ? Number.MAX_VALUE : -1;
  if (same(old, entry)) return Number.MAX_VALUE;
  const leaves = new Map(leavesOf(old));
  return a.type === b.type ? leavesOf(entry).filter(([field, value]) => leaves.get(field) === value).length : -1;
}

/** A list's entries in order, each under its place in `base` or, if it is new, under a name that both sides would give it. */
function traced(base: unknown[], list: unknown[]): Map<number | string, unknown> {
  const places: (number | undefined)[] = [];
  const pairs = list
    .flatMap((entry, at) => base.map((old, was) => ({ at, was, score: likeness(old, entry) })))
    .filter(({ score }) => score >= 0)
    .sort((a, b) => b.score - a.score || a.at - b.at || a.was - b.was);
  for (const { at, was, score } of pairs) {
    const isInPlace = was === (at === 0 ? -1 : Number(places[at - 1])) + 1;
    if (places[at] === undefined && !places.includes(was) && (score > 0 || isInPlace)) places[at] = was;
  }
  const entries = new Map<number | string, unknown>();
  for (const [at, entry] of list.entries()) {
    let name = JSON.stringify(Object(entry).id ?? leavesOf(entry).sort());
    while (entries.has(name)) name += "+";
    entries.set(places[at] ?? name, entry);
  }
  return entries;
}

function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[], winner: Side): unknown[] {
  const [my, their] = [traced(base, mine), traced(base, theirs)];
  const [myKeys, theirKeys] = [[...my.keys()], [...their.keys()]];
  const shared = (keys: typeof myKeys): number[] =>
    keys.filter((key): key is number => typeof key === "number" && my.has(key) && their.has(key));
  const [myOrder, theirOrder] = [shared(myKeys), shared(theirKeys)];
  const oldOrder = myOrder.toSorted((a, b) => a - b);
  const isMyOrder = !same(myOrder, oldOrder) && (winner === "mine" || same(theirOrder, oldOrder));
  const [order, others] = isMyOrder ? [myKeys, theirKeys] : [theirKeys, myKeys];
  // What only the other side has goes after the entry that it follows there.
  let next = 0;
  for (const key of others) {
    if (!order.includes(key)) order.splice(next, 0, key);
    next = order.indexOf(key) + 1;
  }
  return order
    .map((key) => merge(typeof key === "number" ? base[key] : undefined, my.get(key), their.get(key), winner))
    .filter((entry) => entry !== undefined);
}

/**
 * `base` with the changes of both sides. Where they changed one field differently, `winner` has its way, so the two
 * winners' results differ exactly where a person has to choose. A list's entries are followed by their `id` or, with
 * none, by what they hold.
 */
export function merge(base: unknown, mine: unknown, theirs: unknown, winner: Side): unknown {
  if (same(base, theirs) || same(mine, theirs)) return mine;
  if (same(base, mine)) return theirs;
  if (isGroup(mine) && isGroup(theirs)) {
    const old = isGroup(base) ? base : {};
    const fields = keysOf(mine, theirs).map((key) => [key, merge(old[key], mine[key], theirs[key], winner)]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }
  // An optional list is left out when it is empty.
  const [old = [], my = [], their = []] = [base, mine, theirs];
  if (Array.isArray(old) && Array.isArray(my) && Array.isArray(their)) return mergeLists(old, my, their, winner);
  return winner === "mine" ? mine : theirs;
}
