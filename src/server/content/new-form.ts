import { slugify } from "~/domain/slugify";
import { formPath, formPrefix } from "~/site/forms";
import { same } from "~/site/merge";
import type { Actor } from "../audit/audit";
import type { Context } from "../context";
import { Problem } from "../http/problem";
import { saveDraft } from "./drafts";
import { readFormRevisions } from "./form-revisions";
import { workingDocuments } from "./read-documents";
import { pathKey } from "./redirects";

const usualWords = {
  button: "Send",
  thanks: { title: "Thank you", text: "We have received your answers." },
  acknowledgement: {
    heading: "We have received your answers",
    paragraphs: ["Thank you for writing to {company.name}. If anything is urgent, call us at {company.phone}."],
  },
  sales: true,
};

/**
 * Makes a draft at the first slug that no form has had, since a deleted form's leads and open tabs still go by its
 * slug. Asked again, it answers with the draft that is still untouched.
 */
export async function draftForm(
  context: Context,
  by: Actor,
  given: { title: string },
): Promise<{ id: string; slug: string; path: string }> {
  const data = { ...usualWords, ...given };
  const base = slugify(slugify(data.title).slice(0, 60)) || "form";
  const documents = await workingDocuments(context);
  const used = await readFormRevisions(context.db);
  const { cache, addresses } = context.content.edition;

  for (let count = 1; ; count++) {
    const slug = count === 1 ? base : `${base}-${count}`;
    const made = { id: formPrefix + slug, slug, path: formPath(slug) };
    if (Object.hasOwn(used, slug) || cache.has(made.path)) continue;
    if (addresses.redirects.some(({ from }) => pathKey(from) === made.path)) continue;
    const existing = documents.find(({ id }) => id === made.id);
    if (existing && same(existing.data, data)) return made;
    if (existing) continue;
    try {
      await saveDraft(context, { id: made.id, by, version: 0 }, data);
      return made;
    } catch (error) {
      // A colleague took the slug just now.
      if (!(error instanceof Problem && error.status === 409)) throw error;
    }
  }
}
