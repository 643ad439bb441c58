import { type ReactElement, useMemo, useRef, useState } from "react";
import type { Answer } from "~/domain/forms/form";
import { adviceIn, scored } from "~/domain/forms/score";
import type { CompanyDetails } from "~/site/company";
import { formPrefix, forVisitors } from "~/site/forms";
import { fillPlaceholders } from "~/site/placeholders";
import { type FormDocument, form as formSchema } from "~/site/schemas/form";
import { IslandContext, useIslandData } from "../../../client/island-data";
import { showToast } from "../../../client/toast";
import type { Received } from "../../../forms/notices";
import { VisitorsForm } from "../../../forms/visitors-form";
import { ActionButton } from "../../ui/action-button";
import { CopyDialog } from "../sections/copy-dialog";

const placingWords = { title: "Put this form on a page", button: "Add to Page", done: "Form Added" };

function rehearse({ questions, bands = [], download }: FormDocument, given: Answer[]): Received {
  const { answers, ...score } = scored(questions, bands, given);
  showToast({ title: "Only a Preview", description: "Nothing was stored, and nobody was told." });
  return { id: "", reference: "PREVIEW", createdAt: "", ...score, advice: adviceIn(answers), download };
}

/** The visitor's own form, as the draft last stood with no mistake in it. */
export function FormPreview({ id, data }: { id: string; data: Record<string, unknown> }): ReactElement {
  const island = useIslandData();
  const slug = id.slice(formPrefix.length);
  const [placing, setPlacing] = useState(false);
  const read = useMemo(() => {
    const filled = JSON.stringify(data, (_key, value) =>
      typeof value === "string" ? fillPlaceholders(value, island.company as CompanyDetails) : value,
    );
    const { download, ...rest } = JSON.parse(filled);
    const form = formSchema.safeParse({ ...rest, download: download?.href ? download : undefined }).data;
    return form && { form, island: { ...island, form: forVisitors({ ...form, slug, revision: 0 }) } };
  }, [data, island, slug]);
  const lastRead = useRef(read);
  lastRead.current = read ?? lastRead.current;
  const shown = lastRead.current;
  const section = {
    id: `form-${slug}`.slice(0, 40).replace(/-$/, ""),
    type: "form",
    form: slug,
    title: String(data.title),
  } as const;
  return (
    <>
      <div className="flex items-center justify-between gap-4 border-b border-line px-3 pb-2 lg:px-4 lg:pt-2">
        <p className="text-sm text-muted">
          {read ? "Try it out. Nothing sent here is stored." : "The preview waits for a field that needs attention."}
        </p>
        <ActionButton className="shrink-0" onClick={() => setPlacing(true)}>
          Put on a Page
        </ActionButton>
      </div>
      {placing && <CopyDialog words={placingWords} section={section} from={id} onClose={() => setPlacing(false)} />}
      <div className="relative min-h-0 grow overflow-y-auto sm:p-6">
        {shown && (
          <div className="ground-white mx-auto max-w-180 border-line px-5 py-8 sm:rounded-card sm:border sm:p-10 sm:shadow-lift">
            <IslandContext value={shown.island}>
              <VisitorsForm
                key={JSON.stringify([
                  shown.form.steps,
                  shown.form.questions.map(({ id, type, part }) => [id, type, !part]),
                ])}
                rehearse={(answers) => rehearse(shown.form, answers)}
              />
            </IslandContext>
          </div>
        )}
      </div>
    </>
  );
}
