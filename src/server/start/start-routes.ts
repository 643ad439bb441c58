import type { GuidedStart } from "~/api/start";
import { articlePrefix } from "~/site/articles/parse-article";
import { same } from "~/site/merge";
import { titleOf } from "~/site/naming";
import type { PageDocument } from "~/site/schemas/page";
import type { Sources } from "~/site/site";
import { isLive } from "../coming-soon/live";
import type { Context } from "../context";
import { readJsonState, writeState } from "../db/site-state";
import type { Router } from "../http/router";

interface Progress {
  steps: GuidedStart["steps"];
  begun?: boolean;
  closed?: boolean;
  /** Coming Soon has been on since it began, so a site that is public again has been launched. */
  hid?: boolean;
}

const sampleWork: { id: string; section?: string; title: string }[] = [
  { id: "page.case-studies", title: "The Case Studies page" },
  { id: "page.home", section: "story", title: "The success story on Home" },
  { id: "page.capability", section: "past-performance", title: "Past performance in the capability statement" },
];

function samplesIn(live: Sources, shipped: Sources): GuidedStart["samples"] {
  const articles = Object.keys(shipped).filter((id) => id.startsWith(articlePrefix));
  const all: typeof sampleWork = [...sampleWork, ...articles.map((id) => ({ id, title: titleOf(id, live[id]) }))];
  return all.flatMap((sample) => {
    const [now, original] = [live, shipped].map((sources) => {
      const data = sources[sample.id] as PageDocument | undefined;
      return sample.section ? data?.sections.find(({ id, hidden }) => id === sample.section && !hidden) : data;
    });
    return now && original ? { ...sample, edited: !same(now, original) } : [];
  });
}

export function startRoutes(route: Router, { db, content }: Context): void {
  const readProgress = async (): Promise<Progress> =>
    (await readJsonState<Progress>(db, "guidedStart")) ?? { steps: {} };
  const isComingSoon = async (): Promise<boolean> => !(await isLive(db));

  async function describe({ steps, begun = false, closed, hid }: Progress): Promise<GuidedStart> {
    const [comingSoon, lead, revision] = await Promise.all([
      isComingSoon(),
      db.selectFrom("leads").select("id").limit(1).executeTakeFirst(),
      db.selectFrom("revisions").select("id").where("kind", "=", "published").limit(1).executeTakeFirst(),
    ]);
    const inUse = Boolean(lead ?? revision);
    const offered = !closed && (begun ? comingSoon || !hid : !inUse);
    return {
      offered,
      begun,
      inUse,
      comingSoon,
      steps,
      samples: samplesIn(content.site.sources, content.shipped.sources),
    };
  }

  route("GET /api/admin/start", async () => describe(await readProgress()));
  route("PATCH /api/admin/start", async ({ body: { step, closed = false } }) => {
    const progress = await readProgress();
    // Passing a finished step again does not undo it.
    if (step && progress.steps[step.name] !== "done") progress.steps[step.name] = step.outcome;
    const after = {
      ...progress,
      closed,
      begun: progress.begun || !closed,
      hid: progress.hid || (await isComingSoon()),
    };
    await writeState(db, "guidedStart", JSON.stringify(after));
    return describe(after);
  });
}
