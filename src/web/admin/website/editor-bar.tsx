import { useMutation } from "@tanstack/react-query";
import { ArrowLeft, CalendarClock, Copy, EyeOff, HistoryIcon, Trash2, Undo2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { canComeOff, isOwnersOwn, isPage } from "~/site/naming";
import { pageData } from "../../client/island-data";
import { RequestError } from "../../client/request";
import { showToast } from "../../client/toast";
import { call } from "../data/call";
import { isUnauthorized } from "../data/query-client";
import { showFailure } from "../data/show-failure";
import { goTo, linkTo } from "../desk-location";
import { instantOf, readableTime, sortableTime } from "../office-time";
import { ActionButton } from "../ui/action-button";
import { Field, FormDialog } from "../ui/form";
import type { Draft, DraftState } from "./draft";
import { History } from "./history";
import { editorAt } from "./queries";
import { TakeOffDialog } from "./take-off-dialog";
import { useDraftAction } from "./use-draft";

function statusOf({ saved, unsaved, failure, conflict }: DraftState): string {
  if (unsaved) return failure || conflict ? "Not saved yet" : "Saving...";
  if (saved.takenOff) return saved.hasDraft ? "Off the site, with a draft" : "Off the site";
  if (saved.hasDraft) return `Draft saved ${readableTime(String(saved.changedAt))}`;
  return saved.live ? "Published" : "Not published";
}

interface EditorBarProps {
  draft: Draft;
  /** Publishing found these mistakes, by field. */
  onRefused(mistakes: Record<string, string>): void;
}

const listedUnder: Record<string, string> = { article: "articles", form: "forms" };

export function EditorBar({ draft, onRefused }: EditorBarProps): ReactElement {
  const { saved, unsaved } = draft.state;
  const [dialog, setDialog] = useState<"history" | "schedule" | "publish-early" | "take-off" | "delete">();
  const close = (): void => setDialog(undefined);
  const back = { section: "website", view: listedUnder[String(saved.id.split(".")[0])] } as const;

  const change = useDraftAction();
  const publish = useMutation({
    mutationFn: (at?: string) => draft.post("publish", { at }),
    onSuccess: ({ path, publishAt }) =>
      showToast(
        publishAt
          ? { title: "Scheduled", description: `It goes live ${readableTime(publishAt)}.` }
          : {
              title: "Published",
              description: "Visitors see it now.",
              action: { label: "View the page", run: () => window.open(path ?? "/") },
            },
      ),
    onError(error) {
      if (!(error instanceof RequestError && error.isRefusal) || isUnauthorized(error))
        return showFailure("Publishing", "Done", error);
      onRefused(error.fieldErrors);
      const description =
        Object.keys(error.fieldErrors).length > 0 ? "Mend the marked fields, then publish again." : error.detail;
      showToast({ title: "Publishing Stopped", description, variant: "destructive" });
    },
  });
  const duplicate = useMutation({
    onError: (error) => showFailure("Page", "Duplicated", error),
    mutationFn: () =>
      draft.act(async ({ params }) => {
        const { id, path } = await call("POST /api/admin/content/:id/duplicate", { params });
        showToast({ title: "Duplicated", description: `This is the copy: a draft, to be published at ${path}.` });
        goTo(editorAt(id));
        return draft.state.saved;
      }),
  });

  async function discard(): Promise<void> {
    await draft.post("discard");
    if (saved.publishAt) showToast({ title: "Discarded", description: "Its schedule is called off too." });
  }
  async function remove(): Promise<void> {
    await draft.act(async ({ params, body }) => {
      await call("DELETE /api/admin/content/:id", { params, query: { version: String(body.version) } });
      return saved;
    });
    goTo(back, "replaceState");
  }

  const hasNews = unsaved || saved.hasDraft || !saved.live;
  const isOwn = isOwnersOwn(saved.id);
  const actions = [
    { label: "History", icon: HistoryIcon, run: () => draft.save().then(() => setDialog("history")) },
    saved.hasDraft && saved.live && { label: "Discard", icon: Undo2, run: () => change.mutate(discard) },
    (isPage(saved.id) || saved.id.startsWith("form.")) && {
      label: "Duplicate",
      icon: Copy,
      run: () => duplicate.mutate(),
    },
    canComeOff(saved.id) &&
      saved.live && { label: "Take Off the Site", icon: EyeOff, run: () => setDialog("take-off") },
    isOwn && !saved.live && !saved.shipped && { label: "Delete", icon: Trash2, run: () => setDialog("delete") },
    hasNews && { label: "Schedule", icon: CalendarClock, run: () => setDialog("schedule") },
  ].filter((action) => action !== false);

  return (
    <div className="ground-white flex flex-wrap border-b border-line items-center gap-2 px-4 py-3 lg:px-6">
      <a {...linkTo(back)} className="-ml-2 grid size-11 shrink-0 place-items-center text-muted hover:text-strong">
        <ArrowLeft size={20} /> <span className="sr-only">Back to Website</span>
      </a>
      <div className="min-w-0 grow basis-[calc(100%-3rem)] sm:basis-56">
        <h1 className="truncate text-title">{saved.title}</h1>
        <p className="text-[0.8125rem] text-muted">{statusOf(draft.state)}</p>
      </div>
      {actions.map(({ label, icon, run }) => (
        <ActionButton
          key={label}
          icon={icon}
          title={label}
          busy={change.isPending || duplicate.isPending}
          onClick={run}
          className="max-xl:w-11 max-xl:px-0"
        >
          <span className="max-xl:sr-only">{label}</span>
        </ActionButton>
      ))}
      <ActionButton
        look="primary"
        busy={!hasNews || publish.isPending}
        onClick={() => (saved.publishAt ? setDialog("publish-early") : publish.mutate(undefined))}
        className="ml-auto"
      >
        {saved.takenOff && !saved.hasDraft && !unsaved ? "Put Back" : "Publish"}
      </ActionButton>

      {dialog === "history" && (
        <History
          document={saved}
          onClose={close}
          onRestore={(revision) => {
            close();
            change.mutate(() => draft.post("restore", { revision }));
          }}
        />
      )}
      {dialog === "schedule" && (
        <FormDialog
          title="Publish later"
          button="Schedule"
          onClose={close}
          submit={async (field) => publish.mutate(instantOf(field("at")))}
        >
          <Field
            label="Date and time"
            name="at"
            type="datetime-local"
            required
            min={sortableTime(Date.now()).replace(" ", "T")}
            hint={`On the office clock (${pageData.company.timeZone.replaceAll("_", " ")}). The text as it is now is what goes live.${saved.id.startsWith("article.") ? " A new article takes that day as its date." : ""}`}
          />
        </FormDialog>
      )}
      {dialog === "publish-early" && saved.publishAt && (
        <FormDialog
          title="Publish now?"
          button="Publish Now"
          onClose={close}
          submit={async () => publish.mutate(undefined)}
        >
          <p className="text-muted">
            The words in the fields go live at once, and the publishing set for {readableTime(saved.publishAt)} is
            called off. History keeps the words that were scheduled.
          </p>
        </FormDialog>
      )}
      {dialog === "take-off" && <TakeOffDialog draft={draft} onClose={close} />}
      {dialog === "delete" && (
        <FormDialog title={`Delete ${saved.title}?`} button="Delete" look="danger" onClose={close} submit={remove}>
          <p className="text-muted">Its history goes with it. This cannot be undone.</p>
        </FormDialog>
      )}
    </div>
  );
}
