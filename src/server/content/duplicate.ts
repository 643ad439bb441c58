import { slugify } from "~/domain/slugify";
import { formPrefix } from "~/site/forms";
import { same } from "~/site/merge";
import { isPage, titleOf } from "~/site/naming";
import { pathOf } from "~/site/pages";
import { longestAddress, type PageDocument } from "~/site/schemas/page";
import type { Context } from "../context";
import { Problem } from "../http/problem";
import { type Edit, noSuchDocument, saveDraft } from "./drafts";
import { draftForm } from "./new-form";
import { workingDocuments } from "./read-documents";
import { pathKey } from "./redirects";

/** Leaves out what only one page can have: the blog's categories, say, or a service's anchor. */
function copyOf({ hero, sections, placement, meta }: PageDocument, title: string, address: string): PageDocument {
  const card = "title" in placement && { anchor: undefined, title: `${placement.title} (copy)` };
  return { hero, sections, placement: { ...placement, ...card }, address, meta: { ...meta, title: `${title} (copy)` } };
}

/** Makes a draft of a page at the first free address. Asked again, it answers with the copy that is still untouched. */
export async function duplicate(context: Context, { id, by }: Edit): Promise<{ id: string; path: string }> {
  const documents = new Map((await workingDocuments(context)).map((working) => [working.id, working]));
  const original = documents.get(id)?.data as PageDocument | undefined;
  if (!original) throw noSuchDocument;
  if (id.startsWith(formPrefix))
    return draftForm(context, by, { ...original, title: `${titleOf(id, original)} (copy)` });
  if (!isPage(id) || !original.placement) throw new Problem(409, "Only a page or a form can be duplicated.");
  const { cache, addresses } = context.content.edition;
  const base = slugify(slugify(String(original.address)).slice(0, longestAddress - 10)) || "home";
  const taken = new Set([...documents.values()].map(({ data }) => data.address));

  for (let count = 1; ; count++) {
    const address = count === 1 ? `${base}-copy` : `${base}-copy-${count}`;
    const data = copyOf(original, titleOf(id, original), address);
    const copy = { id: `custom.${address}`, path: pathOf(data) };
    const existing = documents.get(copy.id);
    if (existing && !existing.row?.published_id && same(existing.data, data)) return copy;
    if (existing || taken.has(address) || cache.has(copy.path) || addresses.former[copy.path]) continue;
    if (addresses.redirects.some(({ from }) => pathKey(from) === copy.path)) continue;
    try {
      await saveDraft(context, { id: copy.id, by, version: 0 }, data);
      return copy;
    } catch (error) {
      // A colleague took the address just now.
      if (!(error instanceof Problem && error.status === 409)) throw error;
    }
  }
}
