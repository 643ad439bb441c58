import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useEffect, useState, useSyncExternalStore } from "react";
import type { EditedDocument } from "~/api/content";
import { call } from "../data/call";
import { noteFailure } from "../data/query-client";
import { showFailure } from "../data/show-failure";
import { Draft } from "./draft";

const pauseMs = 150;
const retryMs = 3000;

const server: typeof call = (key, input) =>
  call(key, input).catch((error: unknown) => {
    noteFailure(error);
    throw error;
  });

/** A draft that saves itself as it is typed in. */
export function useDraft(opened: EditedDocument): Draft {
  const [draft] = useState(() => new Draft(opened, server, () => localStorage));
  const { data } = useSyncExternalStore(draft.subscribe, () => draft.state);

  useEffect(() => {
    const pause = setTimeout(() => draft.save(), pauseMs);
    return () => clearTimeout(pause);
  }, [draft, data]);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener("pagehide", () => draft.setOpen(false), { signal: listening.signal });
    addEventListener("pageshow", () => draft.setOpen(true), { signal: listening.signal });
    const retry = setInterval(() => draft.save(), retryMs);
    draft.setOpen(true);
    return () => {
      listening.abort();
      clearInterval(retry);
      draft.setOpen(false);
      void draft.save();
    };
  }, [draft]);
  return draft;
}

/** Runs whatever it is handed, and says so if that fails. */
export function useDraftAction(): UseMutationResult<unknown, Error, () => Promise<unknown>> {
  return useMutation({ onError: (error) => showFailure("Page", "Changed", error), mutationFn: (run) => run() });
}
