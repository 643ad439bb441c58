// A browser set to block site data throws on any use of sessionStorage. That must never stop a form.

export function inTab<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function readFromTab<Value>(key: string): Value | undefined {
  return inTab((tab) => JSON.parse(tab.getItem(key) as string)) ?? undefined;
}

/** Keeps a value until the tab is closed; `undefined` forgets it. */
export function keepInTab(key: string, value: unknown): void {
  inTab((tab) => tab.setItem(key, JSON.stringify(value ?? null)));
}
