import { keepUrgent } from "../client/draft";
import { keepInTab, readFromTab } from "../scripts/tab-storage";

/** Unfolds the additions that a link asks for, as `?urgent=1` does, and those that hold an answer from before a reload. */
export function openExtras(): boolean {
  const asked = new URLSearchParams(location.search);
  // Left by a button that opens the times, whose address is the plain page.
  if (readFromTab("schedule") === location.pathname) asked.set("times", "1");
  keepInTab("schedule", undefined);
  addEventListener("input", ({ target }) => {
    const { name, checked } = target as HTMLInputElement;
    if (name === "urgent") keepUrgent(checked);
  });
  const extras = [...document.querySelectorAll<HTMLDetailsElement>("[data-extra]")];
  for (const extra of extras) {
    const isAsked = asked.has(String(extra.dataset.extra));
    const inputs = [...extra.querySelectorAll("input")];
    for (const input of inputs) if (input.name === "urgent") input.checked = isAsked;
    if (isAsked || inputs.some(({ type, checked, value }) => (type === "checkbox" ? checked : value)))
      extra.open = true;
    if (isAsked) extra.firstElementChild?.scrollIntoView({ behavior: "instant" });
  }
  return extras.some(({ open }) => open);
}
