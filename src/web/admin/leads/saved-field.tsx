import { type ComponentProps, type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { readableDay } from "~/domain/calendar";
import type { RequestError } from "../../client/request";
import { isUnauthorized } from "../data/query-client";
import { Field } from "../ui/form";
import { keepDraft, readDraft } from "./note-drafts";

type SavedFieldProps = Pick<ComponentProps<"input">, "type" | "list" | "maxLength" | "inputMode" | "placeholder"> & {
  label: string;
  hint?: string;
  options?: [value: string, label: string][];
  draftName: string;
  saved: string;
  /** `was` is what the box held before, so that only a colleague's change of this very field stops it. */
  save(typed: string, was: string): Promise<unknown>;
};

interface Draft {
  text: string;
  was: string;
  state: "typing" | "sent" | "unanswered" | "refused" | "incomplete";
}

const problems: Partial<Record<Draft["state"], string>> = {
  unanswered: "Not confirmed yet.",
  refused: "Not saved yet.",
  incomplete: "Not saved. Give the month, day and year.",
};

/**
 * Saves on Enter, and when the box, the lead or the page is left. The tab keeps what was typed until the server has it.
 * A choice from the open menu saves at once, but one that a key only passes over does not.
 */
export function SavedField({ draftName, saved, save, hint, ...field }: SavedFieldProps): ReactElement {
  const [draft, setDraft] = useState(() => readDraft<Draft>(draftName));
  const unsent = useRef<() => void>(draft && draft.state !== "refused" ? () => send(draft) : undefined);
  const isKeyDown = useRef(false);
  useEffect(() => {
    const flush = (): void => unsent.current?.();
    flush();
    addEventListener("pagehide", flush);
    return () => {
      removeEventListener("pagehide", flush);
      flush();
    };
  }, []);

  function send({ text, was }: Draft): void {
    unsent.current = undefined;
    function settle(state?: Draft["state"]): void {
      const next = state && { text, was, state };
      if (readDraft<Draft>(draftName)?.text === text) keepDraft(draftName, next);
      setDraft((now) => (now?.text === text ? next : now));
    }
    settle("sent");
    save(text, was).then(
      () => settle(),
      // A failed choice gives way to the stored one, which may be a colleague's.
      (error: RequestError) =>
        settle(field.options ? undefined : error.isRefusal && !isUnauthorized(error) ? "refused" : "unanswered"),
    );
  }
  function change({ value, validity }: HTMLInputElement): void {
    const was = draft?.state === "typing" ? draft.was : draft?.state === "sent" ? draft.text : saved;
    const next: Draft = { text: value, was, state: "typing" };
    setDraft(next);
    // A half-typed date reads as blank, and must not clear the stored one.
    keepDraft(draftName, validity.badInput ? undefined : next);
    unsent.current = validity.badInput ? undefined : () => send(next);
    if (field.options && !isKeyDown.current) send(next);
  }
  const problem = draft && problems[draft.state];
  function commit({ value, validity }: HTMLInputElement, again = false): void {
    const current = { text: value, was: saved };
    if (validity.badInput) setDraft({ ...current, state: "incomplete" });
    else if (unsent.current) unsent.current();
    else if (again && problem) send({ ...current, state: "sent" });
  }

  // The box hides what is stored, which a second try would replace.
  const stored = saved && ` The lead has ${field.type === "date" ? readableDay(saved) : saved}.`;
  const control = {
    ...field,
    hint: problem ? problem + stored : hint,
    value: draft?.text ?? saved,
    onChange: ({ target }: { target: HTMLInputElement }) => change(target),
    onBlur: ({ target }: { target: HTMLInputElement }) => commit(target),
    onKeyDown({ key, altKey, currentTarget }: KeyboardEvent<HTMLInputElement>) {
      // These open the menu, which then keeps the key's release to itself.
      isKeyDown.current = !altKey && key !== "Enter" && key !== " ";
      if (key === "Enter") commit(currentTarget, true);
    },
    onKeyUp() {
      isKeyDown.current = false;
    },
    onPointerDown() {
      isKeyDown.current = false;
    },
  };
  return <Field {...(control as ComponentProps<typeof Field>)} />;
}
