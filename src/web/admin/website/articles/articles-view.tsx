import { useQuery } from "@tanstack/react-query";
import { Plus, Upload } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Checked } from "~/api";
import type { DocumentEntry } from "~/api/content";
import { request } from "../../../client/request";
import { showToast } from "../../../client/toast";
import { urlOf } from "../../data/call";
import { goTo } from "../../desk-location";
import { ActionButton } from "../../ui/action-button";
import { FormButton } from "../../ui/dialog-button";
import { Field } from "../../ui/form";
import { LoadState } from "../../ui/load-state";
import { Panel } from "../../ui/panel";
import { DocumentRows } from "../document-rows";
import { documentsQuery, editorAt } from "../queries";

const importRoute = "POST /api/admin/articles/import";
const rowsAtOnce = 50;

async function openAsDraft(markdown: File | string): Promise<void> {
  const name = typeof markdown === "string" ? undefined : markdown.name;
  const body = new Blob([markdown], { type: "text/markdown" });
  const response = await request(urlOf(importRoute, { query: { name } }), { method: "POST", body });
  const { id, leftOut, undated }: Checked<typeof importRoute, "reply"> = await response.json();
  const notes = [
    name && undated && "When was it written? The file does not say, so check Date before you publish.",
    leftOut.length > 0 && `An article has no place for: ${leftOut.join(", ")}.`,
  ].filter(Boolean);
  if (notes.length > 0) showToast({ title: "Imported as a draft", description: notes.join(" "), stays: true });
  goTo(editorAt(id));
}

function NewArticle(): ReactElement {
  return (
    <FormButton
      label="New Article"
      icon={Plus}
      primary
      title="Write a new article"
      button="Start Writing"
      submit={(field) => openAsDraft(JSON.stringify({ title: field("title") }, null, 1))}
    >
      <Field
        label="Title"
        name="title"
        required
        pattern=".*\S.*"
        maxLength={200}
        autoComplete="off"
        hint="It starts as a draft. Visitors see nothing until you publish."
      />
    </FormButton>
  );
}

function ImportArticle(): ReactElement {
  return (
    <FormButton
      label="Import"
      icon={Upload}
      title="Import an article"
      button="Import as a Draft"
      submit={(_field, data) => openAsDraft(data.get("file") as File)}
    >
      <Field
        label="Markdown file"
        name="file"
        type="file"
        required
        accept=".md,.markdown,.mdx,.txt"
        hint="Posts from Hugo, Jekyll and Astro are understood. For Word or Google Docs, start a new article and paste the text."
      />
    </FormButton>
  );
}

/** Work in hand comes first, then what was changed last. */
function inOrder(a: DocumentEntry, b: DocumentEntry): number {
  const inHand = ({ hasDraft, problem, publishAt }: DocumentEntry): number =>
    Number(Boolean(hasDraft || problem || publishAt));
  return (
    inHand(b) - inHand(a) || (b.changedAt ?? "").localeCompare(a.changedAt ?? "") || a.title.localeCompare(b.title)
  );
}

export function ArticlesView(): ReactElement {
  const { data, error } = useQuery(documentsQuery);
  const [shown, setShown] = useState(rowsAtOnce);
  if (!data) return <LoadState what="the articles" error={error} />;
  const articles = data.filter(({ id }) => id.startsWith("article.")).sort(inOrder);
  return (
    <Panel
      title="Articles"
      wide
      aside={
        <div className="flex flex-wrap gap-2">
          <ImportArticle />
          <NewArticle />
        </div>
      }
    >
      {articles.length > 0 ? (
        <DocumentRows entries={articles.slice(0, shown)} />
      ) : (
        <p className="text-muted">No articles yet. One needs only a title and a text.</p>
      )}
      {articles.length > shown && (
        <ActionButton className="mt-6" onClick={() => setShown(shown + rowsAtOnce)}>
          {`Show More (${articles.length - shown} left)`}
        </ActionButton>
      )}
    </Panel>
  );
}
