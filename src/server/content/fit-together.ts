// Nothing that is stored stops the site. A document that cannot be built steps back, by itself, to a revision that can.
import { Mistakes } from "~/site/mistakes";
import { isOwnersOwn } from "~/site/naming";
import type { Site, Sources } from "~/site/site";

export interface SetAside {
  /** Why the published revision cannot be built. */
  mistakes: Mistakes;
  /** The earlier revision that serves in its place. With none, the document is withheld. */
  serving?: string;
}

export interface Earlier {
  id: string;
  data: unknown;
}

interface Parts {
  sources: Sources;
  shipped: Sources;
  /** What a document said before, newest first. */
  earlier(id: string): Promise<Earlier[]>;
  /** Throws or reports the documents that cannot be built. */
  build(sources: Sources, report: (mistakes: Mistakes) => void): Site;
}

/**
 * A site cannot be built without its required documents, and the editor needs a site. So the gaps in one that has no
 * good revision are propped up with shipped fields. Visitors never get those: see `withheld.ts`.
 */
function props(data: unknown, shipped: unknown, { mistakes }: Mistakes): unknown[] {
  const unfit = new Set(mistakes.map(({ path }) => path[0]));
  const sound = Object.entries(Object(data)).filter(([field]) => !unfit.has(field));
  return [{ ...Object(shipped), ...Object.fromEntries(sound) }, shipped];
}

export async function fitTogether({
  shipped,
  earlier,
  build,
  ...parts
}: Parts): Promise<{ site: Site; setAside: Map<string, SetAside> }> {
  const sources = { ...parts.sources };
  const setAside = new Map<string, SetAside>();
  const untried = new Map<string, Partial<Earlier>[]>();

  async function stepBack(id: string, mistakes: Mistakes): Promise<void> {
    const isRequired = Object.hasOwn(shipped, id) && !isOwnersOwn(id);
    if (!untried.has(id)) {
      const last = isRequired ? props(sources[id], shipped[id], mistakes) : [];
      untried.set(id, [...(await earlier(id)), ...last.map((data) => ({ data }))]);
    }
    const next = untried.get(id)?.shift();
    // A shipped document depends on no other but the company's details.
    if (!next && isRequired) {
      if (id === "company") throw mistakes;
      return stepBack("company", mistakes);
    }
    setAside.set(id, { mistakes: setAside.get(id)?.mistakes ?? mistakes, serving: next?.id });
    if (next) sources[id] = next.data;
    else delete sources[id];
  }

  for (;;) {
    const unfit: Mistakes[] = [];
    try {
      const site = build({ ...sources }, (mistakes) => unfit.push(mistakes));
      if (unfit.length === 0) return { site, setAside };
    } catch (error) {
      if (!(error instanceof Mistakes && Object.hasOwn(sources, error.document))) throw error;
      unfit.push(error);
    }
    for (const mistakes of unfit) await stepBack(mistakes.document, mistakes);
  }
}
