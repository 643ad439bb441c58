import type { ReactElement, ReactNode } from "react";
import { readableTime } from "../office-time";
import { ActionButton } from "../ui/action-button";
import type { Draft } from "./draft";
import { Changes } from "./history";
import { useDraftAction } from "./use-draft";

function Notice({ children }: { children: ReactNode }): ReactElement {
  return (
    <div
      role="alert"
      className="mb-4 grid grid-cols-1 gap-3 rounded-md border-l-4 border-signal bg-signal/12 px-4 py-3"
    >
      {children}
    </div>
  );
}

function Differences(props: { id: string; before: unknown; after: unknown }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section aria-label="What differs" tabIndex={0} className="max-h-[16dvh] overflow-y-auto">
      <Changes {...props} />
    </section>
  );
}

/** What the author must know while typing, so it stays in sight however long the document is. */
export function SavingNotices({ draft }: { draft: Draft }): ReactElement {
  const { saved, unsaved, conflict, news, failure } = draft.state;
  const { mutate, isPending } = useDraftAction();
  return (
    <div className="ground-white sticky top-16 z-20 border-b border-line px-4 pt-4 empty:hidden lg:top-header lg:px-6">
      {conflict && (
        <Notice>
          <p>
            <strong>{saved.changedBy} saved other words while you were writing.</strong> Theirs are struck out. Saving
            waits for your choice, and History keeps the other.
          </p>
          <Differences id={saved.id} before={conflict.theirs} after={conflict.mine} />
          <div className="flex flex-wrap gap-3">
            <ActionButton busy={isPending} onClick={() => mutate(() => draft.choose("mine"))}>
              Keep Mine
            </ActionButton>
            <ActionButton busy={isPending} onClick={() => mutate(() => draft.choose("theirs"))}>
              Take Theirs
            </ActionButton>
          </div>
        </Notice>
      )}
      {news && !conflict && (
        <Notice>
          <div className="flex items-center justify-between gap-3">
            <p>
              <strong>Also changed, by a colleague or in another tab.</strong>{" "}
              {(unsaved || saved.hasDraft) && "Publishing includes it."}
            </p>
            <ActionButton className="shrink-0" onClick={draft.dismissNews}>
              Got It
            </ActionButton>
          </div>
          <Differences id={saved.id} {...news} />
        </Notice>
      )}
      {failure && unsaved && (
        <Notice>
          <p>
            <strong>Not saved yet.</strong> {failure} Your text is still here, and saving is tried again.
          </p>
        </Notice>
      )}
    </div>
  );
}

/** Whatever else stands between the words in the fields and the site. */
export function DraftNotices({ draft }: { draft: Draft }): ReactElement {
  const { saved } = draft.state;
  const { mutate, isPending } = useDraftAction();
  return (
    <>
      {saved.publishAt && (
        <Notice>
          <p>
            <strong>Goes live {readableTime(saved.publishAt)},</strong> as it was when it was scheduled. Schedule it
            again to include later changes.
          </p>
          <ActionButton
            busy={isPending}
            className="justify-self-start"
            onClick={() => mutate(() => draft.post("unschedule"))}
          >
            Call It Off
          </ActionButton>
        </Notice>
      )}
      {[saved.problem, saved.mistakes[""]].map((problem) => problem && <Notice key={problem}>{problem}</Notice>)}
    </>
  );
}
