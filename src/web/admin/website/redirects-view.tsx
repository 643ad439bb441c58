import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useEffect, useState } from "react";
import type { Redirect } from "~/api/content";
import { counted } from "~/domain/wording";
import { showToast } from "../../client/toast";
import { keepInTab, readFromTab } from "../../scripts/tab-storage";
import { call, queryOf } from "../data/call";
import { refreshDesk } from "../data/query-client";
import { ActionButton } from "../ui/action-button";
import { Field, Form, FormDialog } from "../ui/form";
import { LoadState } from "../ui/load-state";
import { Panel } from "../ui/panel";
import { Row } from "../ui/rows";
import { byTitle, pagesOf } from "./link-targets";
import { documentsQuery } from "./queries";
import { lineOf, readRedirectTable } from "./redirect-table";

/** Only this person's own additions and removals are applied, so what a colleague saved meanwhile stays. */
async function saveChanges(before: Redirect[], after: Redirect[]): Promise<void> {
  const [had, has] = [new Set(before.map(lineOf)), new Set(after.map(lineOf))];
  const added = after.filter((rule) => !had.has(lineOf(rule)));
  const kept = (await call("GET /api/admin/redirects")).filter((rule) =>
    had.has(lineOf(rule)) ? has.has(lineOf(rule)) : !added.some(({ from }) => from === rule.from),
  );
  const saved = await call("PUT /api/admin/redirects", { body: [...kept, ...added] });
  showToast({ title: "Redirects Saved", description: `${counted(saved.length, "redirect")} in force.` });
  await refreshDesk();
}

function NotFound(): ReactElement {
  const { data: missing, error } = useQuery({ ...queryOf("GET /api/admin/not-found"), refetchOnMount: "always" });
  const { data: documents = [] } = useQuery(documentsQuery);
  const [from, setFrom] = useState<string>();
  const pages = pagesOf(documents).sort(byTitle);
  return (
    <Panel title="Asked For and Not Found">
      {!missing && <LoadState what="the addresses" error={error} />}
      <p className="mb-3 text-muted">
        {missing?.length === 0
          ? "Nothing since the site last started."
          : "Since the site last started, most frequent first."}
      </p>
      <ul>
        {missing?.map(({ path, count }) => (
          <Row key={path} title={<span className="font-mono text-sm">{path}</span>} detail={counted(count, "time")}>
            <ActionButton onClick={() => setFrom(path)}>
              Redirect<span className="sr-only"> {path}</span>
            </ActionButton>
          </Row>
        ))}
      </ul>
      {from && (
        <FormDialog
          title={`Redirect ${from}`}
          button="Save Redirect"
          onClose={() => setFrom(undefined)}
          submit={(field) => saveChanges([], [{ from, to: field("to") }])}
        >
          <Field
            label="To this page"
            name="to"
            options={pages}
            defaultValue={pages.findLast(([path]) => from.includes(path) && path !== "/")?.[0] ?? "/"}
          />
        </FormDialog>
      )}
    </Panel>
  );
}

/** Typing that is not saved yet, and the redirects that it began from. */
type Edit = { text: string; before: Redirect[] };
const editKey = "unsaved-redirects";

export function RedirectsView(): ReactElement {
  const { data: redirects, error } = useQuery({ ...queryOf("GET /api/admin/redirects"), gcTime: 0 });
  const [edit, setEdit] = useState(() => readFromTab<Edit>(editKey));
  useEffect(() => keepInTab(editKey, edit), [edit]);

  async function addFile(file: File | undefined, stored: Redirect[]): Promise<void> {
    const added = await file?.text();
    if (!added) return;
    setEdit((now) => ({
      text: `${now?.text ?? stored.map(lineOf).join("\n")}\n${added}`.trimStart(),
      before: now?.before ?? stored,
    }));
  }

  async function save(): Promise<void> {
    if (!edit) return saveChanges([], []);
    const after = readRedirectTable(edit.text);
    await saveChanges(edit.before, after);
    setEdit((now) => (now && now !== edit ? { ...now, before: after } : undefined));
  }

  return (
    <>
      <Panel title="Redirects">
        {!redirects && <LoadState what="the redirects" error={error} />}
        {redirects && (
          <Form button="Save Redirects" submit={save} onCancel={edit && (() => setEdit(undefined))}>
            <Field
              label="Old address, then new address"
              name="table"
              rows={14}
              wrap="off"
              spellCheck={false}
              placeholder={"/about-us/  /about\n/feed/  /feed.xml\n/?p=12  /blog"}
              value={edit?.text ?? redirects.map(lineOf).join("\n")}
              onChange={({ target }) => setEdit({ text: target.value, before: edit?.before ?? redirects })}
              hint="One pair to a line. Two columns pasted from a spreadsheet work, and so do whole addresses. A closing *, as in /category/*, stands for anything."
            />
            <Field
              // Always empty, so that the same file can be chosen again.
              value=""
              label="Or add a CSV file to the list"
              type="file"
              accept=".csv,.tsv,.txt"
              onChange={({ target }) => addFile(target.files?.[0], redirects)}
            />
          </Form>
        )}
      </Panel>
      <NotFound />
    </>
  );
}
