import { valueAt, withValue } from "~/site/data-paths";
import { fieldLabel } from "~/site/field-label";
import { Mistakes } from "~/site/mistakes";
import type { Context } from "../context";
import { Problem } from "../http/problem";
import type { Edition, LiveSite } from "./live-site";
import { workingDocument } from "./read-documents";

/** A field that is still empty is shown as an ellipsis or, if that will not do, as a link to nowhere. */
const standIns = ["…", "#"];

function withStandIns(
  content: LiveSite,
  id: string,
  data: unknown,
  marks: boolean,
  [standIn, ...others] = standIns,
): Edition {
  try {
    return content.trial(content.edition, { [id]: data }, marks);
  } catch (error) {
    if (!(error instanceof Mistakes)) throw error;
    const empty = error.mistakes.filter(
      ({ path }) => path.length > 0 && /^(\s*|…|undefined)$/.test(String(valueAt(data, path))),
    );
    const [{ path = [], problem = "" } = {}] = error.mistakes;
    if (!standIn || empty.length === 0)
      throw new Problem(422, `${fieldLabel(id, path.join("."), data)} ${problem}`.trim());
    return withStandIns(
      content,
      id,
      empty.reduce((filled, { path }) => withValue(filled, path, standIn), data),
      marks,
      others,
    );
  }
}

/** The published site with one document's draft in it. */
export async function draftEdition(context: Context, id: string, marks: boolean): Promise<Edition> {
  const { content } = context;
  const { data } = await workingDocument(context, id);
  return content.texts.whenRead(() => withStandIns(content, id, data, marks));
}
