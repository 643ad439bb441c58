import { Mails, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Subscriber } from "~/api/desk";
import { useDeskLocation } from "./desk-location";
import { EraseDialog } from "./erase/erase-dialog";
import { ExportButton } from "./lists/export-button";
import { PagedList } from "./lists/paged-list";
import { SearchBox } from "./lists/search-box";
import { ActionButton } from "./ui/action-button";
import { Time } from "./ui/time";

const noun = "subscriber";
const empty = { icon: Mails, text: "No subscribers yet. Readers will appear here once they confirm by email." };

export function SubscribersTab(): ReactElement {
  const { q = "" } = useDeskLocation();
  const [erasing, setErasing] = useState<string>();
  const list = { path: "/api/admin/subscribers", q: q.trim() } as const;
  return (
    <>
      <div className="mb-4 flex gap-3">
        <SearchBox label="Search subscribers" />
        <ExportButton list={list} noun={noun} name="subscribers" columns="subscribers" />
      </div>
      <PagedList<Subscriber> list={list} noun={noun} empty={empty}>
        {({ id, email, confirmedAt, unsubscribeUrl }) => (
          <li key={id} className="flex items-center gap-4 border-b border-line px-5 py-3">
            <div className="grid min-w-0 grow grid-cols-1 items-center gap-x-8 lg:grid-cols-[20rem_16rem_minmax(0,1fr)]">
              <p className="font-semibold wrap-anywhere">{email}</p>
              <p className="text-muted">
                Confirmed <Time at={confirmedAt} />
              </p>
              <p className="truncate text-[0.8125rem] text-muted">
                Unsubscribe link: <span className="select-all">{unsubscribeUrl}</span>
              </p>
            </div>
            <ActionButton icon={Trash2} aria-label={`Erase ${email}`} onClick={() => setErasing(email)}>
              <span className="max-sm:hidden">Erase</span>
            </ActionButton>
          </li>
        )}
      </PagedList>
      {erasing && <EraseDialog email={erasing} onClose={() => setErasing(undefined)} />}
    </>
  );
}
