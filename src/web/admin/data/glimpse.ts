// On a slow phone a lead arrives seconds before the panel's script. It can be read, and its sender called, meanwhile.
import type { LeadDetail } from "~/api/lead-shapes";
import { senderOf } from "~/domain/leads/lead";

const id = "lead-glimpse";

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function showGlimpse(lead: LeadDetail): void {
  const answers = lead.answers.filter(({ text, role }) => text && role !== "name");
  const rows = answers.flatMap(({ label, text }) => [
    element("dt", "mt-3 text-[0.8125rem] text-muted", label),
    element("dd", "whitespace-pre-wrap", text),
  ]);
  const call =
    lead.phoneHref && Object.assign(element("a", "button button-small mt-4", "Call"), { href: lead.phoneHref });
  const card = element(
    "article",
    "card mx-auto max-w-2xl p-5 wrap-anywhere",
    element("p", "mb-2 text-muted", "If the desk does not open in a moment, reload."),
    element("h2", "text-figure", senderOf(lead).name),
    call ?? "",
    element("dl", "mt-1", ...rows),
  );
  document.body.append(
    Object.assign(element("div", "ground-paper fixed inset-0 z-50 overflow-y-auto p-5 text-small", card), { id }),
  );
}

export function endGlimpse(): void {
  document.getElementById(id)?.remove();
}
