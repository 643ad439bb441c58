import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { EditedDocument, Revision } from "~/api/content";
import { changedFields, leavesOf } from "~/site/data-paths";
import { fieldLabel } from "~/site/field-label";
import { queryOf } from "../data/call";
import { readableTime } from "../office-time";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { LoadState } from "../ui/load-state";
import { Modal } from "../ui/modal";
import { ScrollBox } from "../ui/panel";
import { Row } from "../ui/rows";

const keptWords = 8;

/** Two texts as what they share at the start, what differs, and what they share at the end. */
function splitChange(before: string, after: string): [start: string, removed: string, added: string, end: string] {
  const [a = [], b = []] = [before, after].map((text) => text.split(/(?<=\s)/));
  let [start, end] = [0, 0];
  while (start < a.length && a[start] === b[start]) start++;
  while (end < Math.min(a.length, b.length) - start && a.at(-1 - end) === b.at(-1 - end)) end++;
  const differing = (words: string[]): string => words.slice(start, words.length - end).join("");
  return [
    a.slice(Math.max(0, start - keptWords), start).join(""),
    differing(a),
    differing(b),
    a
      .slice(a.length - end)
      .slice(0, keptWords)
      .join(""),
  ];
}

export function Difference({ before = "", after = "" }: { before?: string; after?: string }): ReactElement {
  const [start, removed, added, end] = splitChange(before, after);
  return (
    <>
      {start}
      <del className="bg-danger/10 text-danger">{removed}</del>
      <ins className="bg-success/15 no-underline">{added}</ins>
      {end}
    </>
  );
}

export function Changes({ id, before, after }: { id: string; before: unknown; after: unknown }): ReactElement {
  const [old, now] = [new Map(leavesOf(before)), new Map(leavesOf(after))];
  const changed = changedFields(before, after);
  if (changed.length === 0) return <p className="text-muted">No words differ.</p>;
  return (
    <dl className="grid grid-cols-1 gap-2 text-sm wrap-anywhere">
      {changed.map((field) => (
        <div key={field}>
          <dt className="text-muted">{fieldLabel(id, field, now.has(field) ? after : before)}</dt>
          <dd className="whitespace-pre-wrap">
            <Difference before={old.get(field)} after={now.get(field)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface RevisionChangesProps {
  document: EditedDocument;
  /** With none, the open draft. */
  revision?: string;
  /** The revision that it is compared with. */
  earlier?: string;
}

function RevisionChanges({ document, revision, earlier }: RevisionChangesProps): ReactElement {
  const useRevision = (revision = ""): UseQueryResult =>
    useQuery({
      ...queryOf("GET /api/admin/content/:id/history/:revision", { params: { id: document.id, revision } }),
      enabled: revision !== "",
    });
  const [before, after] = [useRevision(earlier), useRevision(revision)];
  return (
    <div className="w-full rounded-md bg-paper p-3">
      {(earlier && !before.data) || (revision && !after.data) ? (
        <LoadState what="the changes" error={before.error ?? after.error} />
      ) : (
        <Changes id={document.id} before={before.data} after={after.data ?? document.data} />
      )}
    </div>
  );
}

const kindLabels: Record<Revision["kind"], string> = {
  published: "Published",
  scheduled: "Scheduled",
  draft: "Draft, set aside",
  shipped: "As shipped",
};

interface HistoryProps {
  document: EditedDocument;
  onRestore(revision: string): void;
  onClose(): void;
}

export function History({ document, onRestore, onClose }: HistoryProps): ReactElement {
  const { data: revisions, error } = useQuery({
    ...queryOf("GET /api/admin/content/:id/history", { params: { id: document.id } }),
    gcTime: 0,
  });
  const [opened, setOpened] = useState<string>();
  const publishedBefore = (index: number): string | undefined =>
    revisions?.slice(index + 1).find(({ kind }) => kind === "published" || kind === "shipped")?.id;
  return (
    <Modal title={`History of ${document.title}`} onClose={onClose}>
      <p className="mt-1 mb-4 text-muted">
        Going back makes that text the draft. Visitors see it once you publish.
        {document.publishAt && " Going back to any but the scheduled words calls off the schedule."}
      </p>
      {!revisions && <LoadState what="the history" error={error} />}
      <ScrollBox label="Revisions">
        <ul>
          {revisions && document.hasDraft && (
            <Row title="The draft" detail={`${document.changedBy} · ${readableTime(String(document.changedAt))}`}>
              <RevisionChanges document={document} earlier={publishedBefore(-1)} />
            </Row>
          )}
          {revisions?.map(({ id, kind, by, at, live }, index) => (
            <Row
              key={id}
              title={
                <>
                  {kindLabels[kind]} {live && <Badge tone="good">Live</Badge>}
                </>
              }
              detail={at && `${by} · ${readableTime(at)}`}
            >
              {at && (
                <ActionButton aria-expanded={opened === id} onClick={() => setOpened(opened === id ? undefined : id)}>
                  Changes
                </ActionButton>
              )}
              {(!live || document.hasDraft) && (
                <ActionButton onClick={() => onRestore(id)}>Go Back to This</ActionButton>
              )}
              {opened === id && <RevisionChanges document={document} revision={id} earlier={publishedBefore(index)} />}
            </Row>
          ))}
        </ul>
      </ScrollBox>
      <div className="mt-6 flex justify-end">
        <ActionButton onClick={onClose}>Close</ActionButton>
      </div>
    </Modal>
  );
}
