// What the pictures and the files have in common on screen.
import type { ReactNode } from "react";
import { goTo } from "../desk-location";
import { editorAt } from "./queries";

export function Progress({ sent }: { sent?: number }): ReactNode {
  if (sent === undefined) return null;
  return (
    <label className="text-sm text-muted">
      {sent < 1 ? `Sending, ${Math.floor(sent * 100)}%` : "Preparing it for the site..."}
      <progress value={sent < 1 ? sent : undefined} className="mt-1 block h-2 w-full" />
    </label>
  );
}

export function UsedIn({ places }: { places: { id: string; title: string }[] }): ReactNode {
  return (
    <>
      {places.length > 0 ? "Used in:" : "Not used anywhere."}
      {places.map(({ id, title }) => (
        <button
          key={id}
          type="button"
          onClick={() => goTo(editorAt(id))}
          className="block min-h-6 text-left text-accent underline"
        >
          {title}
        </button>
      ))}
    </>
  );
}
