import { useCallback, useState } from "react";
import type { ListedLead } from "~/api/lead-shapes";
import { openStatuses, senderOf } from "~/domain/leads/lead";
import { fetchPage, type ListRequest, type Page } from "../data/list-pages";
import { usePagedList } from "../data/queries";

export type ChosenLead = Pick<ListedLead, "id" | "changedAt" | "spamReason" | "notes"> & { name: string };

export interface Chosen {
  leads: ChosenLead[];
  /** How many past the loaded rows have changed since the list was loaded, and so are left out. */
  changed: number;
}

function chosenLead(lead: ListedLead): ChosenLead {
  const { id, changedAt, spamReason, notes } = lead;
  return { id, changedAt, spamReason, notes, name: senderOf(lead).name };
}

export interface Selection {
  count: number;
  isAll: boolean;
  has(lead: ListedLead): boolean;
  toggle(id: string): void;
  setAll(on: boolean): void;
  /** Every selected lead, those past the loaded rows included. */
  read(signal: AbortSignal): Promise<Chosen>;
}

/** A row stays on screen after a change that takes it out of the list, as when a suspect is restored. */
function stillFits({ status, waitingSince }: ListedLead, list: ListRequest): boolean {
  if (list.withoutSpam && status === "spam") return false;
  if (list.waiting && (!waitingSince || status === "spam")) return false;
  return list.status ? status === list.status : !(list.open || list.due) || openStatuses.includes(status);
}

/** With `all`, the ids are the exceptions. "All" starts at the first loaded row, so it leaves out a later arrival. */
export function useSelection(list: ListRequest): Selection {
  const { data, isPlaceholderData } = usePagedList<ListedLead>(list);
  const pages = (!isPlaceholderData && data?.pages) || [];
  const loaded = pages.flatMap(({ items }) => items);
  // A list that has been loaded again may hold leads that nobody chose.
  const listKey = JSON.stringify([list, pages[0]?.total, loaded[0]?.id]);
  const none = { listKey, all: false, ids: [] as string[] };
  const [state, setState] = useState(none);
  if (state.listKey !== listKey) setState(none);
  const { all, ids } = state;
  const has = (lead: ListedLead): boolean => (all && stillFits(lead, list)) !== ids.includes(lead.id);
  const chosen = loaded.filter(has);
  const count = chosen.length + (all ? (pages[0]?.total ?? 0) - loaded.length : 0);

  return {
    count,
    isAll: all && ids.length === 0,
    has,
    toggle: useCallback(
      (id) =>
        setState((now) => ({
          ...now,
          ids: now.ids.includes(id) ? now.ids.filter((other) => other !== id) : [...now.ids, id],
        })),
      [],
    ),
    setAll: (on) => setState({ ...none, all: on }),
    async read(signal) {
      const leads = chosen.map(chosenLead);
      let changed = 0;
      // An urgent lead moves down the list once it is picked up, and so can come twice.
      const shown = new Set(loaded.map(({ id }) => id));
      for (let url = all ? pages.at(-1)?.nextUrl : undefined; url; ) {
        signal.throwIfAborted();
        const page: Page<ListedLead> = await fetchPage(url);
        for (const lead of page.items.filter(({ id }) => !shown.has(id))) {
          shown.add(lead.id);
          if (lead.changedAt < String(pages[0]?.readAt)) leads.push(chosenLead(lead));
          else changed++;
        }
        url = page.nextUrl;
      }
      // An import arrives under its own dates, far down the list.
      if (leads.length > count) throw new Error("Leads have joined this list since you loaded it. Reload the page.");
      return { leads, changed };
    },
  };
}
