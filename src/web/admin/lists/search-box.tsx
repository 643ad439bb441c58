import { Search } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { limits } from "~/domain/limits";
import { adjustLocation, useDeskLocation } from "../desk-location";

const typingPauseMs = 250;

export function SearchBox({ label, hint = "Search" }: { label: string; hint?: string }): ReactElement {
  const { q = "" } = useDeskLocation();
  // Held here only until the typing pauses; from then on the URL has it.
  const [typed, setTyped] = useState<string>();

  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => {
      flushSync(() => {
        adjustLocation({ q: typed });
        setTyped(undefined);
      });
    }, typingPauseMs);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <search className="relative min-w-0 grow basis-32">
      <Search size={17} className="pointer-events-none absolute inset-y-0 left-3.5 my-auto text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={hint}
        maxLength={limits.searchLength}
        value={typed ?? q}
        onChange={({ target }) => setTyped(target.value)}
        className="control h-full min-h-11 py-2 pl-10"
      />
    </search>
  );
}
