import type { ReactElement } from "react";
import { queryClient } from "../data/query-client";
import { reasonOf } from "../data/reason";
import { ActionButton } from "./action-button";

interface LoadStateProps {
  what: string;
  error: Error | null;
  retry?(): void;
}

function retryFailed(): void {
  void queryClient.refetchQueries({ type: "active", predicate: ({ state }) => state.status === "error" });
}

/** Stands in for something that has not loaded: still on its way, or failed and why. */
export function LoadState({ what, error, retry = retryFailed }: LoadStateProps): ReactElement {
  if (!error) return <p className="p-6 text-center text-muted">Loading {what}...</p>;
  return (
    <div className="grid justify-items-center gap-4 p-6 text-center">
      <p role="alert" className="font-semibold text-danger">
        Error loading {what}: {reasonOf(error)}
      </p>
      <ActionButton onClick={retry}>Try Again</ActionButton>
    </div>
  );
}
