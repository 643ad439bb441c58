// A document's data without its schema: a draft need not fit one yet.

/** Every value that holds no others, by its dotted path. */
export function leavesOf(data: unknown, path = ""): [field: string, value: string][] {
  if (typeof data !== "object" || data === null) return data == null ? [] : [[path, String(data)]];
  return Object.entries(data).flatMap(([key, value]) => leavesOf(value, path ? `${path}.${key}` : key));
}

export function valueAt(data: unknown, path: PropertyKey[]): unknown {
  return path.reduce((part, key) => Object(part)[key], data);
}

/** A copy with one value changed. Whatever is not on the way to it is shared. */
export function withValue(data: unknown, [key, ...rest]: PropertyKey[], value: unknown): unknown {
  if (key === undefined) return value;
  const changed = withValue(Object(data)[key], rest, value);
  return Array.isArray(data) ? data.with(Number(key), changed) : { ...Object(data), [key]: changed };
}

/** The dotted paths of the values that differ. */
export function changedFields(before: unknown, after: unknown): string[] {
  const [old, now] = [new Map(leavesOf(before)), new Map(leavesOf(after))];
  return [...new Set([...now.keys(), ...old.keys()])].filter((field) => old.get(field) !== now.get(field));
}
