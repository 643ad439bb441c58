import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { LibraryPicture } from "~/api/pictures";
import { picturePath } from "~/site/pictures";
import { showToast } from "../../../client/toast";
import { call } from "../../data/call";
import { refreshDesk } from "../../data/query-client";
import { ActionButton } from "../../ui/action-button";
import { FormDialog } from "../../ui/form";
import { LoadState } from "../../ui/load-state";
import { Panel } from "../../ui/panel";
import { UsedIn } from "../upload-parts";
import { picturesQuery } from "./queries";
import { thumbnailStyle } from "./tiles";
import { AltField, UploadForm } from "./upload-form";

function PictureCard({ id, alt, width, height, usedIn }: LibraryPicture): ReactElement {
  const [open, setOpen] = useState<"describe" | "delete">();
  const close = (): void => setOpen(undefined);
  return (
    <li className="flex min-w-0 flex-col gap-1">
      <img src={picturePath(id, 400)} alt="" loading="lazy" className={thumbnailStyle} />
      <p className="mt-2 font-semibold wrap-anywhere">{alt}</p>
      <p className="grow text-sm text-muted">
        {width} × {height}. <UsedIn places={usedIn} />
      </p>
      <div className="mt-2 flex flex-wrap gap-2">
        <ActionButton onClick={() => setOpen("describe")}>
          Describe<span className="sr-only"> {alt}</span>
        </ActionButton>
        <ActionButton onClick={() => setOpen("delete")}>
          Delete<span className="sr-only"> {alt}</span>
        </ActionButton>
      </div>
      {open === "describe" && (
        <FormDialog
          title="Describe the Picture"
          button="Save"
          onClose={close}
          submit={(field) =>
            call("PATCH /api/admin/pictures/:id", { params: { id }, body: { alt: field("alt") } }).then(refreshDesk)
          }
        >
          <AltField defaultValue={alt} />
        </FormDialog>
      )}
      {open === "delete" && (
        <FormDialog
          title="Delete This Picture?"
          button="Delete Picture"
          look="danger"
          onClose={close}
          submit={() => call("DELETE /api/admin/pictures/:id", { params: { id } }).finally(refreshDesk)}
        >
          <p className="wrap-anywhere">
            "{alt}" will be gone for good. An older version of a page that showed it will need another picture.
          </p>
        </FormDialog>
      )}
    </li>
  );
}

export function PicturesView(): ReactElement {
  const { data: pictures, error } = useQuery(picturesQuery);
  return (
    <>
      <Panel title="Upload a Picture" wide>
        <UploadForm onUploaded={({ alt }) => showToast({ title: "Picture Uploaded", description: alt })} />
      </Panel>
      <Panel title="Pictures" wide>
        {!pictures && <LoadState what="the pictures" error={error} />}
        {pictures?.length === 0 && (
          <p className="text-muted">None yet. A photo can take the place of any drawing on the site.</p>
        )}
        <ul className="grid grid-cols-[repeat(auto-fill,minmax(14rem,1fr))] gap-x-6 gap-y-8">
          {pictures?.map((picture) => (
            <PictureCard key={picture.id} {...picture} />
          ))}
        </ul>
      </Panel>
    </>
  );
}
