import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { shelves } from "~/sections/kind";
import { isShown, kinds, obstacleTo, type Section, type SectionType } from "~/sections/section";
import { queryOf, urlOf } from "../../data/call";
import { StatusChoice } from "../../leads/statuses";
import { ActionButton } from "../../ui/action-button";
import { LoadState } from "../../ui/load-state";
import { Modal } from "../../ui/modal";

/** The real thing scaled down, with the rest of its page taken away. */
function KindPicture({ type }: { type: SectionType }): ReactElement {
  const [isDrawn, setDrawn] = useState<boolean>();
  function crop(page: Document | null): void {
    const section = page?.getElementById(type)?.closest<HTMLElement>("main > *");
    setDrawn(Boolean(section));
    if (!section) return;
    page?.body.replaceChildren(section);
    Object.assign(section.style, { flexGrow: 1, alignContent: "center" });
  }
  return (
    <div inert className="relative grid aspect-3/2 place-items-center overflow-hidden border-b border-line bg-paper">
      {isDrawn === false && <p className="p-3 text-center text-sm text-muted">Nothing on the site fills this yet</p>}
      <iframe
        title={kinds[type].label}
        loading="lazy"
        scrolling="no"
        src={urlOf("GET /api/admin/sections/:type/preview", { params: { type } })}
        onLoad={({ currentTarget }) => crop(currentTarget.contentDocument)}
        className={`absolute top-0 left-0 size-[500%] max-w-none origin-top-left scale-20 md:size-[400%] md:scale-25 ${isDrawn ? "" : "opacity-0"}`}
      />
    </div>
  );
}

interface KindDialogProps {
  sections: Section[];
  onChoose(start: Section): void;
  onClose(): void;
}

export function KindDialog({ sections, onChoose, onClose }: KindDialogProps): ReactElement {
  const [shelf, setShelf] = useState<string>(shelves[0]);
  const { data, error } = useQuery(queryOf("GET /api/admin/sections"));
  const offered = ((data ?? []) as Section[])
    .filter(({ type }) => kinds[type]?.shelf === shelf && !obstacleTo(type, sections))
    .sort((a, b) => kinds[a.type].label.localeCompare(kinds[b.type].label));
  return (
    <Modal title="Add a section" wide onClose={onClose}>
      <StatusChoice
        label="Shelf"
        options={shelves.map((value) => ({ value, label: value }))}
        value={shelf}
        onChange={setShelf}
        className="mt-4 grid grid-cols-3 text-sm leading-tight *:px-1 *:whitespace-normal md:flex"
      />
      <div
        key={shelf}
        className="-mx-1 my-4 h-[calc(100dvh-22rem)] min-h-48 overflow-y-auto p-1 sm:h-[calc(100dvh-19rem)]"
      >
        {!data && <LoadState what="the kinds of section" error={error} />}
        <ul className="grid grid-cols-2 gap-3 md:grid-cols-3">
          {offered.map((start) => (
            <li
              key={start.type}
              className="relative overflow-hidden rounded-md border border-line hover:border-accent hover:shadow-lift"
            >
              <KindPicture type={start.type} />
              <button
                type="button"
                onClick={() => onChoose(start)}
                className="min-h-11 w-full px-3 py-2 text-left text-sm font-semibold -outline-offset-2 after:absolute after:inset-0"
              >
                {kinds[start.type].label}
                {!isShown(start) && <span className="font-normal text-muted"> (starts empty)</span>}
              </button>
            </li>
          ))}
        </ul>
      </div>
      <div className="flex justify-end">
        <ActionButton onClick={onClose}>Cancel</ActionButton>
      </div>
    </Modal>
  );
}
