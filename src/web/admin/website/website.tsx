import type { ComponentType, ReactElement } from "react";
import { goTo, useDeskLocation } from "../desk-location";
import { StatusChoice } from "../leads/statuses";
import { SearchBox } from "../lists/search-box";
import { SectionPage } from "../ui/section-page";
import { ArticlesView } from "./articles/articles-view";
import { DocumentEditor } from "./document-editor";
import { FilesView } from "./files/files-view";
import { FormsView } from "./forms/forms-view";
import { LaunchView } from "./launch/launch-view";
import { PagesView } from "./pages-view";
import { PhraseResults } from "./phrase-results";
import { PicturesView } from "./pictures/pictures-view";
import { RedirectsView } from "./redirects-view";
import { GuidedStart } from "./start/guided-start";
import { StartOffer } from "./start/offer";
import { WordPressImport } from "./wordpress/wordpress-import";

/** Each view is one or more `Panel`s, which are laid out in two columns. */
const views = {
  pages: { label: "Pages", View: PagesView },
  articles: { label: "Articles", View: ArticlesView },
  forms: { label: "Forms", View: FormsView },
  pictures: { label: "Pictures", View: PicturesView },
  files: { label: "Files", View: FilesView },
  redirects: { label: "Redirects", View: RedirectsView },
  wordpress: { label: "WordPress", View: WordPressImport },
  launch: { label: "Launch", View: LaunchView },
} satisfies Record<string, { label: string; View: ComponentType }>;

export function Website(): ReactElement {
  const { doc, view, q = "" } = useDeskLocation();
  if (doc) return <DocumentEditor key={doc} id={doc} />;
  if (view === "start") return <GuidedStart />;
  const [current, { View }] = Object.entries(views).find(([name]) => name === view) ?? ["pages", views.pages];
  return (
    <>
      <StartOffer />
      <SectionPage title="Website">
        <div className="col-span-full flex flex-wrap gap-3">
          <StatusChoice
            label="View"
            options={Object.entries(views).map(([value, { label }]) => ({ value, label }))}
            value={q.trim() ? "" : current}
            onChange={(view) => goTo({ section: "website", view })}
            className="flex flex-wrap *:px-4 max-lg:w-full max-sm:text-sm"
          />
          <SearchBox label="Find a phrase anywhere on the site" hint="Find and replace" />
        </div>
        {q.trim() ? <PhraseResults phrase={q.trim()} /> : <View />}
      </SectionPage>
    </>
  );
}
