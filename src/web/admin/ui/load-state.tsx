import type { ReactElement } from "react";
import { reasonOf } from "../data/reason";

/** Stands in for something that has not loaded: still on its way, or failed and why. */
export function LoadState({ what, error }: { what: string; error: Error | null }): ReactElement {
  return error ? (
    <p role="alert" className="p-6 text-center font-semibold text-danger">
      Error loading {what}: {reasonOf(error)}
    </p>
  ) : (
    <p className="p-6 text-center text-muted">Loading {what}...</p>
  );
}
