import { limits } from "~/domain/limits";
import { formPrefix } from "~/site/forms";
import type { Sources } from "~/site/site";
import type { Database } from "../db/tables";
import { Problem } from "../http/problem";

/** These hold for a draft too, which need not otherwise be valid. The document's own row must exist. */
export async function requireFormLimits(db: Database, shipped: Sources, data: unknown, isNew: boolean): Promise<void> {
  const questions: unknown[] = [Object(data).questions].flat();
  if (questions.length > limits.questions) throw new Problem(400, `A form can have ${limits.questions} questions.`);
  if (questions.some((question) => [Object(question).choices].flat().length > limits.choices))
    throw new Problem(400, `A question can have ${limits.choices} choices.`);
  if (!isNew) return;
  const rows = await db.selectFrom("documents").select("id").where("id", "like", `${formPrefix}%`).execute();
  const ids = new Set([...Object.keys(shipped).filter((id) => id.startsWith(formPrefix)), ...rows.map(({ id }) => id)]);
  if (ids.size > limits.forms) throw new Problem(400, `The site can hold ${limits.forms} forms. Delete one first.`);
}
