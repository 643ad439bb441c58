// Every version of a form that visitors have had. They outlive the form, since a tab may too.
import { type Form, formPrefix, shortContactForm, shortRevision } from "~/site/forms";
import { checkedDocument, readDocument } from "~/site/read-document";
import type { FormDocument } from "~/site/schemas/form";
import type { Site } from "~/site/site";
import type { Database } from "../db/tables";

export async function keepFormRevision(transaction: Database, id: string, data: unknown): Promise<void> {
  if (!id.startsWith(formPrefix)) return;
  const { version } = await transaction
    .selectFrom("documents")
    .select("version")
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  const form = id.slice(formPrefix.length);
  await transaction
    .insertInto("form_revisions")
    .values({ id: `${form}/${version}`, form, revision: version, data: JSON.stringify(data) })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ data: JSON.stringify(data) }))
    .execute();
}

/** The latest revision of each form that has been published, by slug. */
export async function readFormRevisions(db: Database): Promise<Record<string, number>> {
  const rows = await db
    .selectFrom("form_revisions")
    .select(["form", db.fn.max("revision").as("revision")])
    .groupBy("form")
    .execute();
  return Object.fromEntries(rows.map(({ form, revision }) => [form, revision]));
}

/** The form as it was at a version of its document. Before its first revision, a shipped one was as in `shipped`. */
export async function formAt(
  db: Database,
  site: Site,
  shipped: Site,
  slug: string,
  version: number,
): Promise<Form | undefined> {
  if (slug === "contact" && version === shortRevision) return shortContactForm(site.forms);
  const live = site.forms.find((form) => form.slug === slug);
  if (live?.revision === version) return live;
  const revisions = db.selectFrom("form_revisions").selectAll().where("form", "=", slug);
  const earlier = await revisions
    .where("revision", "<=", version)
    .orderBy("revision", "desc")
    .limit(1)
    .executeTakeFirst();
  const asShipped = shipped.forms.find((form) => form.slug === slug);
  if (!earlier && asShipped) return asShipped;
  const row = earlier ?? (await revisions.orderBy("revision").limit(1).executeTakeFirst());
  if (!row) return undefined;
  const id = formPrefix + slug;
  // Its picture may have been deleted since, and no answer needs it.
  const data = checkedDocument<FormDocument>(id, { ...JSON.parse(row.data), page: undefined });
  return { ...readDocument(id, data, site), slug, revision: row.revision };
}
