import { useQuery } from "@tanstack/react-query";
import { Download, Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { DocumentEntry } from "~/api/content";
import { linkTo } from "../desk-location";
import { useMe } from "../me";
import { ActionButton } from "../ui/action-button";
import { DialogButton } from "../ui/dialog-button";
import { LoadState } from "../ui/load-state";
import { Panel } from "../ui/panel";
import { DocumentRows } from "./document-rows";
import { NewPageDialog } from "./new-page";
import { PublishDrafts, waitingDrafts } from "./publish-drafts";
import { documentsQuery } from "./queries";

const first = ["page.home", "company", "brand", "navigation"];

function inOrder(a: DocumentEntry, b: DocumentEntry): number {
  const rank = ({ id }: DocumentEntry): number => (first.includes(id) ? first.indexOf(id) : first.length);
  return rank(a) - rank(b) || a.title.localeCompare(b.title);
}

export function PagesView(): ReactElement {
  const { data, error } = useQuery(documentsQuery);
  const { role } = useMe();
  const [publishing, setPublishing] = useState<DocumentEntry[]>();
  if (!data) return <LoadState what="the pages" error={error} />;
  const matching = (ids: RegExp): DocumentEntry[] => data.filter(({ id }) => ids.test(id)).sort(inOrder);
  const drafts = waitingDrafts(data);
  return (
    <>
      {drafts.length > 1 && (
        <div className="card col-span-full flex flex-wrap items-center justify-between gap-3 px-5 py-3 sm:px-7">
          <p className="font-semibold">{drafts.length} drafts hold changes that visitors do not see yet.</p>
          <ActionButton onClick={() => setPublishing(drafts)}>Choose and Publish</ActionButton>
        </div>
      )}
      {publishing && <PublishDrafts drafts={publishing} onClose={() => setPublishing(undefined)} />}
      <Panel
        title="Pages"
        aside={
          <DialogButton label="New Page" icon={Plus} primary>
            {(close) => <NewPageDialog onClose={close} />}
          </DialogButton>
        }
      >
        <DocumentRows entries={matching(/^(page|custom)\./)} />
      </Panel>
      <div className="grid grid-cols-1 gap-4">
        <Panel
          title="The Whole Site"
          aside={
            role === "owner" && (
              <a {...linkTo({ section: "website", view: "start" })} className="inline-link">
                Guided Start
              </a>
            )
          }
        >
          <DocumentRows entries={matching(/^\w+$/)} />
        </Panel>
        <Panel title="Services">
          <DocumentRows entries={matching(/^service\./)} />
        </Panel>
        {role === "owner" && (
          <Panel
            title="Your Own Copy"
            aside={
              <a href="/api/admin/website.zip" download className="button button-quiet button-small">
                <Download size={17} /> Download Everything
              </a>
            }
          >
            <p className="text-muted">
              Every article, page, form, picture and file in one ZIP, to keep or to take elsewhere. It holds no leads.
            </p>
          </Panel>
        )}
      </div>
    </>
  );
}
