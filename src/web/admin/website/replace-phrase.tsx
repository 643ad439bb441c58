import { useMutation, useQuery } from "@tanstack/react-query";
import { type ComponentProps, type ReactElement, useState } from "react";
import type { Replacement } from "~/api/content";
import { counted } from "~/domain/wording";
import { showToast } from "../../client/toast";
import { call } from "../data/call";
import { refreshDesk } from "../data/query-client";
import { showFailure } from "../data/show-failure";
import { ActionButton } from "../ui/action-button";
import { LoadState } from "../ui/load-state";
import { Panel } from "../ui/panel";
import { Difference } from "./history";
import { PublishDrafts, waitingDrafts } from "./publish-drafts";

const keyOf = ({ id, field }: Replacement): string => `${id} ${field}`;

/** Each change that replacing would make, to be left out or made, and then published. */
export function ReplacePhrase({
  find,
  replace,
  onDone,
}: {
  find: string;
  replace: string;
  onDone(): void;
}): ReactElement {
  const { data: preview, error } = useQuery({
    queryKey: ["replacements", find, replace],
    queryFn: () => call("POST /api/admin/phrases/replace", { body: { find, replace, preview: true } }),
    gcTime: 0,
  });
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [publishing, setPublishing] = useState<Omit<ComponentProps<typeof PublishDrafts>, "onClose">>();
  const skip = preview?.changes.filter((change) => leftOut.includes(keyOf(change))) ?? [];

  const { mutate, isPending } = useMutation({
    onError: (error) => showFailure("Words", "Replaced", error),
    async mutationFn() {
      const body = { find, replace, skip: skip.map(({ id, field }) => ({ id, field })) };
      const made = await call("POST /api/admin/phrases/replace", { body });
      // After a lost answer, the second try has nothing left to change.
      const { changed, earlierDrafts } = made.total === 0 && preview ? preview : made;
      const drafts = waitingDrafts(await call("GET /api/admin/content")).filter(({ id }) => changed.includes(id));
      if (drafts.length > 0) return setPublishing({ drafts, earlier: earlierDrafts });
      showToast({
        title: "Replaced in Drafts",
        description: "They are scheduled or off the site, so they stay drafts.",
      });
      finish();
    },
  });
  function finish(): void {
    onDone();
    void refreshDesk();
  }

  if (!preview) return <LoadState what="the changes" error={error} />;
  const { total, changes } = preview;
  const count = total - skip.length;
  return (
    <Panel
      wide
      title={replace ? `“${find}” becomes “${replace}”` : `“${find}” is removed`}
      aside={
        count > 0 && (
          <ActionButton look="primary" busy={isPending} onClick={() => mutate()}>
            Replace in {counted(count, "Field")}
          </ActionButton>
        )
      }
    >
      <p className="mb-3 text-muted">
        {total > 0 ? "Untick what should stay. You publish afterwards." : "Nothing would change."} Only whole words are
        replaced, and no link’s address.
        {total > changes.length && ` The first ${changes.length} fields are shown, and the rest change too.`}
      </p>
      <ul>
        {changes.map((change) => {
          const key = keyOf(change);
          const isIn = !leftOut.includes(key);
          return (
            <li key={key} className="border-t border-line">
              <label className="flex cursor-pointer gap-3 py-3">
                <input
                  type="checkbox"
                  checked={isIn}
                  onChange={() => setLeftOut(isIn ? [...leftOut, key] : leftOut.filter((other) => other !== key))}
                  className="mt-1 size-4.5 shrink-0 accent-link"
                />
                <span className="grid min-w-0 gap-1 wrap-anywhere">
                  <span className="text-sm text-muted">
                    {change.title} › {change.label}
                  </span>
                  {change.passages.map(({ before, after }, index) => (
                    <span key={index}>{isIn ? <Difference before={before} after={after} /> : before}</span>
                  ))}
                </span>
              </label>
            </li>
          );
        })}
      </ul>
      {publishing && <PublishDrafts {...publishing} onClose={finish} />}
    </Panel>
  );
}
