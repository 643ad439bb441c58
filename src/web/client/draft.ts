// What a visitor has typed stays in the tab's session storage until it is received.
import { inTab } from "../scripts/tab-storage";

type Part = "answers" | "step" | "sends" | "reloaded";

const keyOf = (part: Part): string => `${part}:${location.pathname}`;

export function recall(part: Part): string | null {
  return inTab((tab) => tab.getItem(keyOf(part))) ?? null;
}

/** Null forgets the part. Says whether it worked, because a browser may block site data. */
export function remember(part: Part, text: string | null): boolean {
  inTab((tab) => (text === null ? tab.removeItem(keyOf(part)) : tab.setItem(keyOf(part), text)));
  return recall(part) === text;
}

/** The page's address holds the Urgent tick, so that a reload keeps it and a later, ordinary visit lacks it. */
export function keepUrgent(isUrgent: boolean): void {
  const address = new URL(location.href);
  if (isUrgent) address.searchParams.set("urgent", "1");
  else address.searchParams.delete("urgent");
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

export function forgetDraft(): void {
  keepUrgent(false);
  remember("answers", null);
  remember("step", null);
  remember("sends", null);
}

function controls(): HTMLInputElement[] {
  // Nothing typed on the desk is kept, and no captcha's token.
  return [
    ...document.querySelectorAll<HTMLInputElement>(
      "[data-island]:not([data-island=admin]) :is(input, select, textarea)[name]:not(.captcha *)",
    ),
  ];
}

const isBox = ({ type }: HTMLInputElement): boolean => type === "checkbox" || type === "radio";

export function readAnswers(): string {
  const filled = controls().filter((control) => (isBox(control) ? control.checked : control.value));
  return String(new URLSearchParams(filled.map(({ name, value }) => [name, value])));
}

export function writeAnswers(answers: string | null): void {
  const typed = new URLSearchParams(answers ?? "");
  for (const control of controls()) {
    const values = typed.getAll(control.name);
    if (!values[0]) continue;
    if (isBox(control)) control.checked = values.includes(control.value);
    else control.value = values[0];
  }
}

export function watchAnswers(listener: (answers: string) => void): void {
  // Boxes that a link has ticked raise no input event.
  for (const type of ["input", "submit"]) addEventListener(type, () => listener(readAnswers()));
}

/** A selector for the control in use, which still finds it once the form has been drawn anew. */
export function focusedControl(): string {
  const control = controls().find((candidate) => candidate === document.activeElement);
  if (!control) return "";
  return `[data-island] [name="${control.name}"]${control.hasAttribute("value") ? `[value="${CSS.escape(control.value)}"]` : ""}`;
}

export function refocus(selector: string | null): void {
  if (selector) document.querySelector<HTMLElement>(selector)?.focus();
}
