import type { ClaimPlace } from "~/api/launch";
import { merge, same } from "~/site/merge";
import { Mistakes, within } from "~/site/mistakes";
import { titleOf } from "~/site/naming";
import type { Site } from "~/site/site";
import { type Actor, audit } from "../audit/audit";
import { addRevision, lockDocument, updateDocument } from "../content/drafts";
import { readRevision } from "../content/read-documents";
import type { Context } from "../context";

/**
 * Publishes an edit of the live documents, in one transaction. Drafts and scheduled versions take the edit too, and
 * stay unpublished. A document that could not be built with it is left as it is.
 */
export function editEverywhere(
  { content }: Context,
  by: Actor,
  summary: string,
  edited: (site: Site) => [id: string, data: unknown][],
): Promise<ClaimPlace[]> {
  return content.change(async (db, before) => {
    const changed: ClaimPlace[] = [];
    let edition = before;
    for (const [id, data] of edited(before.site)) {
      const live = before.site.sources[id];
      if (same(live, data) || before.setAside.has(id)) continue;
      try {
        const after = content.trial(edition, { [id]: data });
        within(id, () => after.cache.markupAt(after.cache.routeOf(id)?.path ?? "/"));
        edition = after;
      } catch (error) {
        if (error instanceof Mistakes) continue;
        throw error;
      }
      const { draft, scheduled_id } = await lockDocument(db, { id, by });
      const joined = (other: unknown): string => JSON.stringify(merge(live, other, data, "mine"));
      await updateDocument(
        db,
        { id, by },
        {
          published_id: await addRevision(db, { id, by }, "published", JSON.stringify(data)),
          draft: draft && joined(JSON.parse(draft)),
          scheduled_id:
            scheduled_id &&
            (await addRevision(db, { id, by }, "scheduled", joined(await readRevision(db, content, id, scheduled_id)))),
        },
      );
      changed.push({ id, title: titleOf(id, data) });
    }
    if (changed.length > 0) await audit(db, by, "publishing", summary);
    return changed;
  });
}
