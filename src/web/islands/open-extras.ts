import { keepUrgent } from "../client/draft";

/** Unfolds the additions that a link asks for, as `?urgent=1` does, and those that hold an answer from before a reload. */
export function openExtras(): boolean {
  const asked = new URLSearchParams(location.search);
  try {
    // Left by a Schedule button, whose address is that of the page and no more.
    if (sessionStorage.getItem("schedule") === JSON.stringify(location.pathname)) asked.set("times", "1");
    sessionStorage.removeItem("schedule");
  } catch {
    // With site data blocked, the times are one click away.
  }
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
