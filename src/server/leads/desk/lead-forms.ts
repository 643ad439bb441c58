import type { Checked } from "~/api";
import type { Context } from "../../context";

type LeadForms = Checked<"GET /api/admin/leads/forms", "reply">;

/** A removed form goes by the name that its last lead knew. */
export async function listLeadForms({ db, content }: Pick<Context, "db" | "content">): Promise<LeadForms> {
  const forms = content.site.forms.map(({ slug, title }) => ({ slug, title, removed: false }));
  for (const { form } of await db.selectFrom("leads").select("form").distinct().orderBy("form").execute()) {
    if (forms.some(({ slug }) => slug === form)) continue;
    const last = await db
      .selectFrom("leads")
      .select("fields")
      .where("form", "=", form)
      .orderBy("created_at", "desc")
      .limit(1)
      .executeTakeFirst();
    if (last) forms.push({ slug: form, title: JSON.parse(last.fields).formTitle, removed: true });
  }
  return forms;
}
