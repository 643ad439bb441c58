import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { counted } from "~/domain/wording";
import { isPage } from "~/site/naming";
import { queryOf } from "../data/call";
import { Field, FormDialog } from "../ui/form";
import { LoadState } from "../ui/load-state";
import type { Draft } from "./draft";
import { byTitle, pagesOf } from "./link-targets";
import { documentsQuery } from "./queries";

const elsewhere = "elsewhere";

export function TakeOffDialog({ draft, onClose }: { draft: Draft; onClose(): void }): ReactElement {
  const { id, title } = draft.state.saved;
  const { data: documents = [] } = useQuery(documentsQuery);
  const links = useQuery({ ...queryOf("GET /api/admin/content/:id/links", { params: { id } }), gcTime: 0 });
  const [target, setTarget] = useState("");
  const pages = pagesOf(documents.filter((page) => page.id !== id && isPage(page.id))).sort(byTitle);

  function takeOff(field: (name: string) => string): Promise<unknown> {
    const redirectTo = target === elsewhere ? field("redirectTo") : target;
    return draft.post("unpublish", { redirectTo, unlink: Boolean(field("unlink")) });
  }

  return (
    <FormDialog
      title={`Take ${title} off the site?`}
      button="Take Off the Site"
      look="danger"
      submit={takeOff}
      onClose={onClose}
    >
      <p className="text-muted">
        {id === "page.blog" && "Its articles and its feed go with it. "}
        Menus, cards and buttons that lead to it are left out until you put it back. Nothing is deleted.
      </p>
      <Field
        label="Where its addresses should lead"
        value={target}
        onChange={(event) => setTarget(event.target.value)}
        options={[["", "Nowhere: Page Not Found"], ...pages, [elsewhere, "Another address..."]]}
        hint="For bookmarks, search engines and links on other sites."
      />
      {target === elsewhere && (
        <Field
          label="Address"
          name="redirectTo"
          required
          inputMode="url"
          autoCapitalize="none"
          placeholder="https://"
        />
      )}
      {!links.data && <LoadState what="the links to it" error={links.error} />}
      {links.data && links.data.length > 0 && (
        <div className="grid grid-cols-1 gap-2">
          <h3 className="field-label">Linked in {counted(links.data.length, "sentence")}</h3>
          <ul className="grid gap-2 rounded-md bg-paper p-3 text-sm wrap-anywhere">
            {links.data.map(({ id, title, field, sentence }) => (
              <li key={id + field + sentence}>
                <b className="block">{title}</b> {sentence}
              </li>
            ))}
          </ul>
          {target ? (
            <label className="flex min-h-11 items-center gap-3">
              <input type="checkbox" name="unlink" className="size-5 shrink-0" />
              Unlink them all and keep their words. Otherwise they lead to the address above.
            </label>
          ) : (
            <p className="text-sm text-muted">They keep their words and lose their links.</p>
          )}
        </div>
      )}
    </FormDialog>
  );
}
