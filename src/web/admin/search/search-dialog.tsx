import { Search, X } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useEffect, useState } from "react";
import { limits } from "~/domain/limits";
import { counted } from "~/domain/wording";
import { reasonOf } from "../data/reason";
import { goTo, linkTo } from "../desk-location";
import { Modal } from "../ui/modal";
import type { Finding } from "./places";
import { useFindings } from "./use-findings";

const idOf = ({ place }: Finding): string => `found-${linkTo(place).href}`;

export function SearchDialog({ onClose }: { onClose(): void }): ReactElement {
  const [typed, setTyped] = useState("");
  const [markedId, setMarkedId] = useState<string>();
  const { kinds, groups, busy, error } = useFindings(typed.trim());
  const all = groups.flatMap(({ findings }) => findings);
  const active = all.find((finding) => idOf(finding) === markedId) ?? all[0];
  const activeId = active && idOf(active);
  const prompt = `Find ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(kinds)}`;
  const found = all.filter(({ place }) => !place.q).length;
  const outcome = busy ? "Searching…" : found > 0 ? `Showing ${counted(found, "result")}` : "Nothing has that name.";

  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);

  function choose({ place }: Finding): void {
    onClose();
    scrollTo({ top: 0, behavior: "instant" });
    goTo(place);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (!active || event.nativeEvent.isComposing || !["Enter", "ArrowDown", "ArrowUp"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") choose(active);
    else setMarkedId(idOf(all.at((all.indexOf(active) + (event.key === "ArrowUp" ? -1 : 1)) % all.length) ?? active));
  }

  return (
    <Modal bare title="Search" onClose={onClose}>
      <div className="flex items-center gap-3 border-b border-line pr-1.5 pl-5">
        <Search size={19} className="shrink-0 text-accent" />
        <input
          role="combobox"
          aria-label={prompt}
          aria-autocomplete="list"
          aria-controls="findings"
          aria-expanded={all.length > 0}
          aria-activedescendant={activeId}
          placeholder={prompt}
          autoComplete="off"
          enterKeyHint="go"
          maxLength={limits.searchLength}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setMarkedId(undefined);
          }}
          onKeyDown={onKeyDown}
          className="h-14 min-w-0 grow text-base outline-none placeholder:text-muted"
        />
        <button
          type="button"
          aria-label="Close"
          onClick={onClose}
          className="grid size-11 shrink-0 place-items-center text-muted -outline-offset-2 hover:text-strong"
        >
          <X size={19} />
        </button>
      </div>
      <div
        id="findings"
        role="listbox"
        aria-label="Results"
        hidden={!active}
        className="max-h-[60dvh] overflow-y-auto p-2"
      >
        {groups.map(({ label, findings }) => (
          // biome-ignore lint/a11y/useSemanticElements: a fieldset may not stand in a listbox
          <div key={label} role="group" aria-label={label}>
            <p aria-hidden="true" className="eyebrow px-3 pt-2 pb-1 text-muted">
              {label}
            </p>
            {findings.map((finding) => (
              <button
                key={idOf(finding)}
                id={idOf(finding)}
                type="button"
                role="option"
                tabIndex={-1}
                aria-selected={finding === active}
                onPointerMove={() => setMarkedId(idOf(finding))}
                onClick={() => choose(finding)}
                className="flex min-h-11 w-full items-center justify-between gap-x-4 rounded-md px-3 py-1.5 text-left aria-selected:bg-sky/25"
              >
                <span className="truncate font-semibold">{finding.title}</span>{" "}
                <span className="max-w-2/5 shrink-0 truncate text-sm text-muted">{finding.detail}</span>
              </button>
            ))}
          </div>
        ))}
      </div>
      <div className="flex justify-between gap-4 bg-paper px-5 py-2.5 text-[0.8125rem] text-muted">
        <p role="status" className={error ? "text-danger" : ""}>
          {error
            ? `Some results are missing: ${reasonOf(error)}`
            : typed.trim()
              ? outcome
              : "Type a name or a few words."}
        </p>
        <p className="shrink-0 max-sm:hidden">Arrow keys move, Enter opens</p>
      </div>
    </Modal>
  );
}
