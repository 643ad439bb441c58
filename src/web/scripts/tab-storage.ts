// A browser set to block site data throws on any use of sessionStorage. That must never stop a form.

export function textInTab(key: string): string | null {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Keeps a text until the tab is closed, and says whether that worked. Null forgets it. */
export function keepTextInTab(key: string, text: string | null): boolean {
  try {
    if (text === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function readFromTab<Value>(key: string): Value | undefined {
  return JSON.parse(String(textInTab(key))) ?? undefined;
}

export function keepInTab(key: string, value: unknown): void {
  keepTextInTab(key, JSON.stringify(value) ?? null);
}
