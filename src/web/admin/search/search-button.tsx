import { Search } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { SearchDialog } from "./search-dialog";

export function SearchButton(): ReactElement {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
      event.preventDefault();
      setOpen(true);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setOpen(true)}
        className="flex h-11 min-w-9 items-center justify-center gap-2 self-center rounded-md border-line text-muted hover:text-strong md:h-9 md:w-44 md:border md:bg-deep md:px-3 xl:w-72"
      >
        <Search size={18} /> <span className="grow text-left max-md:sr-only">Search</span>
        <span aria-hidden="true" className="text-[0.8125rem] max-md:hidden">
          {navigator.userAgent.includes("Mac") ? "⌘K" : "Ctrl K"}
        </span>
      </button>
      {open && <SearchDialog onClose={() => setOpen(false)} />}
    </>
  );
}
