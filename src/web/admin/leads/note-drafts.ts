// Unsent words and values are kept in the browser tab, so that they survive a failed save, an expired session and a reload.
import { useState } from "react";
import { keepInTab, readFromTab } from "../../scripts/tab-storage";
import { newAttempt } from "../data/attempt-key";

const key = "unsent-notes";

export interface DraftFile {
  id: string;
  name: string;
  size: number;
}

export interface Words {
  text: string;
  subject?: string;
  cc?: string;
  files?: DraftFile[];
}
/** `attempt` changes with the words, so that the server can tell a second try from a second note. */
type Draft = Words & { attempt: string };

/** A name is the id of its lead, and may go on after a slash. */
export function readDraft<Kept>(name: string): Kept | undefined {
  return readFromTab<Record<string, Kept>>(key)?.[name];
}

export function keepDraft(name: string, draft: object | undefined): void {
  keepInTab(key, { ...readFromTab<object>(key), [name]: draft });
}

export function useDraft(name: string): [Draft, (words: Words) => void] {
  const [draft, setDraft] = useState<Draft>(() => readDraft<Draft>(name) ?? { text: "", attempt: "" });
  function write(words: Words): void {
    const written = { ...words, attempt: newAttempt() };
    keepDraft(name, words.text || words.cc || words.files?.length ? written : undefined);
    setDraft(written);
  }
  return [draft, write];
}

const allDrafts = (): [string, object][] => Object.entries(readFromTab<Record<string, object>>(key) ?? {});
const leadOf = (name: string): string => name.replace(/\/.*/, "");

export function leadsWithDrafts(): string[] {
  return allDrafts().map(([name]) => leadOf(name));
}

export function forgetDraftsOf(leadIds: Set<string>): void {
  for (const [name] of allDrafts()) if (leadIds.has(leadOf(name))) keepDraft(name, undefined);
}

export function forgetDrafts(): void {
  keepInTab(key, undefined);
}
