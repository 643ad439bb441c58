import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useEffect, useRef, useState } from "react";
import type * as z from "zod/mini";
import type { EditedDocument } from "~/api/content";
import { leavesOf, valueAt } from "~/site/data-paths";
import { formPrefix } from "~/site/forms";
import type { Place } from "~/site/marks";
import { isPage } from "~/site/naming";
import { paths } from "~/site/paths";
import { schemaFor } from "~/site/schema-for";
import { showToast } from "../../client/toast";
import { urlOf } from "../data/call";
import { goTo, useDeskLocation } from "../desk-location";
import { StatusChoice } from "../leads/statuses";
import { LoadState } from "../ui/load-state";
import { DraftNotices, SavingNotices } from "./draft-notices";
import { EditorBar } from "./editor-bar";
import { FormPreview } from "./forms/form-preview";
import { QuestionList } from "./forms/question-list";
import { ListingPreview } from "./listing-preview";
import { PreviewFrame } from "./preview-frame";
import { documentQuery, documentsQuery, editorAt } from "./queries";
import { SchemaForm } from "./schema-form";
import { SectionList } from "./sections/section-list";
import { useSections } from "./sections/use-sections";
import { useDraft } from "./use-draft";

const views = [
  { value: "desktop", label: "Desktop" },
  { value: "phone", label: "Phone" },
  { value: "listing", label: "Search and Share" },
] as const;
const widths = { desktop: 1280, phone: 390 };

/** Where a document that is no page can be seen at work, if that is not Home. */
const shownAt: Record<string, string> = { forms: paths.contact };

const placements: Record<string, string> = {
  page: "This page stands by itself. To put it in the top menu, link to it under Menus and footer.",
  service: "This page is a service. These words stand for it in menus and on cards across the site.",
  "case-study": "This page is a case study. These words make its card among the case studies.",
};

/** The field that names the drawing or the photo that an element shows. */
function pictureField(data: unknown, element: Element): string | undefined {
  const [, name] =
    /^\/(?:art\/(?=[\w-]+\.svg)|pictures\/)(\w+(?:-[a-z]\w*)*)/.exec(element.getAttribute("src") ?? "") ?? [];
  return leavesOf(data).find(
    ([field, value]) => /(scene|picture)$/.test(field) && value.replace(/^picture:/, "") === name,
  )?.[0];
}

function OpenDocument({ opened }: { opened: EditedDocument }): ReactElement {
  const draft = useDraft(opened);
  const { saved, data } = draft.state;
  const { id, version } = saved;
  const { field, page = shownAt[id] } = useDeskLocation();
  const [target, setTarget] = useState(field ? { field } : undefined);
  const [refused, setRefused] = useState<{ data: unknown; mistakes: Record<string, string> }>();
  const [view, setView] = useState<(typeof views)[number]["value"]>(innerWidth < 1024 ? "phone" : "desktop");
  // A small screen has room for the fields or the page.
  const [side, setSide] = useState<"fields" | "page">("fields");
  const frame = useRef<HTMLDivElement>(null);
  const sections = useSections(draft, (field) => setTarget({ field }), field);
  const editing = isPage(id) ? sections : undefined;
  const isForm = id.startsWith(formPrefix);
  useQuery(documentsQuery);
  // The search can name another field of the document that is open.
  useEffect(() => setTarget(field ? { field } : undefined), [field]);
  // Scrolling answers with a promise, which React would take for a clean-up function.
  useEffect(() => void frame.current?.scrollIntoView({ block: "start", behavior: "instant" }), []);

  function goToField(field: string): void {
    setSide("fields");
    setTarget({ field });
  }
  function pick(place: Place | undefined, element: Element): void {
    const picture = pictureField(draft.state.data, element);
    if (picture) goToField(picture);
    else if (place && place.document !== id)
      goTo({ ...editorAt(place.document, place.field), page: page ?? saved.path ?? undefined });
    else if (place) goToField(place.field);
    else if (element.closest(".article-text")) goToField("body");
    else if (
      [...element.childNodes].some((node) => node.nodeName === "#text" && /\p{L}/u.test(String(node.textContent)))
    )
      showToast({
        title: "No Field Here",
        description: "These words are part of the site itself. A form's questions are under Forms.",
      });
  }
  function refuse(mistakes: Record<string, string>): void {
    setRefused({ data: draft.state.data, mistakes });
    const [first] = Object.keys(mistakes);
    if (first) goToField(first);
  }

  const own = {
    sections: editing && <SectionList key="sections" {...editing} />,
    questions: isForm && <QuestionList key="questions" slug={id.slice(formPrefix.length)} value={data.questions} />,
  };
  const fieldsWidth = id.startsWith("article.") ? "lg:grid-cols-2" : "lg:grid-cols-[27rem_minmax(0,1fr)]";
  return (
    <div ref={frame} className="flex flex-col lg:h-[calc(100dvh-var(--spacing-header))]">
      <EditorBar draft={draft} onRefused={refuse} />
      <SavingNotices draft={draft} />
      {editing?.overlay}
      <div className="ground-paper p-3 lg:hidden">
        <StatusChoice<typeof side>
          label="Show"
          options={[
            { value: "fields", label: "Fields" },
            { value: "page", label: isForm ? "Preview" : "Page" },
          ]}
          value={side}
          onChange={setSide}
          className="grid grid-cols-2"
        />
      </div>
      <div className={`grid min-h-0 grow grid-cols-1 ${fieldsWidth}`}>
        <section
          aria-label="Fields"
          className={`ground-white relative border-line p-5 lg:overflow-y-auto lg:border-r ${side === "page" ? "max-lg:hidden" : ""}`}
        >
          <DraftNotices draft={draft} />
          <SchemaForm
            schema={schemaFor(id) as z.ZodMiniObject}
            data={data}
            set={draft.set}
            mistakes={{ ...saved.mistakes, ...(refused?.data === data && refused.mistakes) }}
            hints={
              editing && {
                placement: placements[String(valueAt(data, ["placement", "type"]))],
                address: saved.listing ? `The whole address is ${location.host}${saved.listing.path}` : undefined,
              }
            }
            ids={editing?.sections.map(({ id }) => id)}
            own={own}
            target={target}
          />
        </section>
        <section
          aria-label="Page"
          className={`ground-paper flex min-h-0 flex-col max-lg:h-[80dvh] ${side === "fields" ? "max-lg:hidden" : ""}`}
        >
          {isForm ? (
            <FormPreview id={id} data={data} />
          ) : (
            <>
              <div className="flex items-center justify-between gap-4 border-b border-line px-3 pb-2 lg:px-4 lg:pt-2">
                <p className="text-sm text-muted max-xl:hidden">Click any words or a picture to change them.</p>
                <StatusChoice<typeof view>
                  label="Preview as"
                  options={[...views]}
                  value={view}
                  onChange={setView}
                  className="flex text-sm *:px-4 max-xl:grow"
                />
              </div>
              <div className="min-h-0 grow overflow-y-auto">
                {view === "listing" ? (
                  <ListingPreview {...saved} />
                ) : (
                  <PreviewFrame
                    src={urlOf("GET /api/admin/content/:id/preview", {
                      params: { id },
                      query: { path: page, v: String(version) },
                    })}
                    width={widths[view]}
                    onPick={pick}
                    editing={!page || page === saved.path ? editing : undefined}
                  />
                )}
              </div>
            </>
          )}
        </section>
      </div>
    </div>
  );
}

export function DocumentEditor({ id }: { id: string }): ReactElement {
  const { data, error } = useQuery(documentQuery(id));
  if (data) return <OpenDocument opened={data} />;
  return (
    <div className="ground-paper min-h-dvh">
      <LoadState what="the document" error={error} />
    </div>
  );
}
