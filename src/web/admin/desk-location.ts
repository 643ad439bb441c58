// The desk's place lives in the URL, so that it survives a reload, a login and the Back button.
import { type MouseEvent, useSyncExternalStore } from "react";
import { type Lead, type LeadStatus, leadStatuses } from "~/domain/leads/lead";
import { type Breakdown, breakdowns } from "~/domain/results";
import { paths } from "~/site/paths";

export const sectionNames = ["leads", "website", "results", "team", "account"] as const;
export type SectionName = (typeof sectionNames)[number];

export const deskTabs = ["contact", "quote", "all", "subscribers", "diagnostics"] as const;
export type DeskTab = (typeof deskTabs)[number];

export const tabOf = ({ kind }: Pick<Lead, "kind">): DeskTab => (kind === "form" ? "all" : kind);

export const workLists = ["waiting", "due", "mine", "unassigned"] as const;
export type WorkList = (typeof workLists)[number];

export interface DeskLocation {
  section?: SectionName;
  /** From an invitation or a reset link. */
  token?: string;
  /** From a sign-in through the provider. */
  failure?: string;
  /** Under Website: the view or, if one is open, the document, the field to go to and the page to preview. */
  view?: string;
  doc?: string;
  field?: string;
  page?: string;
  /** In the guided start. */
  step?: string;
  /** Under Results: the days, with `view` for the table. Under All Leads: those of a figure, and its row. */
  from?: string;
  to?: string;
  by?: Breakdown;
  key?: string;
  /** Shows the open leads by stage, in place of the list. */
  board?: string;
  /** The title of a panel to bring into view. */
  panel?: string;
  tab?: DeskTab;
  q?: string;
  /** Under All Leads: in place of a status. */
  show?: WorkList;
  /** Under All Leads: the slug of the only form to list. */
  form?: string;
  status?: LeadStatus;
  /** The id of the open lead. */
  lead?: string;
}

const freeText = [
  "token",
  "failure",
  "view",
  "doc",
  "field",
  "page",
  "step",
  "from",
  "to",
  "key",
  "board",
  "panel",
  "q",
  "form",
  "lead",
];

function parse(search: string): DeskLocation {
  const query = new URLSearchParams(search);
  return {
    section: sectionNames.find((name) => name === query.get("section")),
    ...Object.fromEntries([...query].filter(([name, value]) => value && freeText.includes(name))),
    tab: deskTabs.find((tab) => tab === query.get("tab")),
    by: breakdowns.find((by) => by === query.get("by")),
    show: workLists.find((show) => show === query.get("show")),
    status: leadStatuses.find((status) => status === query.get("status")),
  };
}

export const currentLocation = (): DeskLocation => parse(location.search);

function subscribe(listener: () => void): () => void {
  addEventListener("popstate", listener);
  return () => removeEventListener("popstate", listener);
}

export function useDeskLocation(): DeskLocation {
  return parse(
    useSyncExternalStore(
      subscribe,
      () => location.search,
      () => "",
    ),
  );
}

function deskHref(place: DeskLocation): string {
  const query = new URLSearchParams(Object.entries(place).filter(([, value]) => value)).toString();
  return query ? `${paths.admin}?${query}` : paths.admin;
}

export function goTo(place: DeskLocation, method: "pushState" | "replaceState" = "pushState"): void {
  const href = deskHref(place);
  // One click on a tab reports twice, on press and on focus; Back must still take one step.
  if (href === location.pathname + location.search) return;
  history[method](null, "", href);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Changes part of the place without adding a step for the Back button. */
export function adjustLocation(change: DeskLocation): void {
  goTo({ ...currentLocation(), ...change }, "replaceState");
}

/** The props of a link within the desk. A click with a modifier key is left to the browser, to open a new tab. */
export function linkTo(place: DeskLocation): { href: string; onClick(event: MouseEvent): void } {
  return {
    href: deskHref(place),
    onClick(event) {
      if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      goTo(place);
    },
  };
}
