import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import type { LibraryPicture } from "~/api/pictures";
import { picturePath } from "~/site/pictures";
import { showToast } from "../../../client/toast";
import { call } from "../../data/call";
import { refreshDesk } from "../../data/query-client";
import { FormButton } from "../../ui/dialog-button";
import { LoadState } from "../../ui/load-state";
import { Panel } from "../../ui/panel";
import { picturesQuery } from "../queries";
import { UsedIn } from "../used-in";
import { thumbnailStyle } from "./tiles";
import { AltField, UploadForm } from "./upload-form";

function PictureCard({ id, alt, width, height, usedIn }: LibraryPicture): ReactElement {
  const params = { id };
  return (
    <li className="flex min-w-0 flex-col gap-1">
      <img src={picturePath(id, 400)} alt="" loading="lazy" className={thumbnailStyle} />
      <p className="mt-2 font-semibold wrap-anywhere">{alt}</p>
      <p className="grow text-sm text-muted">
        {width} × {height}. <UsedIn places={usedIn} />
      </p>
      <div className="mt-2 flex flex-wrap gap-2">
        <FormButton
          label="Describe"
          subject={alt}
          title="Describe the Picture"
          button="Save"
          submit={(field) =>
            call("PATCH /api/admin/pictures/:id", { params, body: { alt: field("alt") } }).then(refreshDesk)
          }
        >
          <AltField defaultValue={alt} />
        </FormButton>
        <FormButton
          label="Delete"
          subject={alt}
          title="Delete This Picture?"
          button="Delete Picture"
          look="danger"
          submit={() => call("DELETE /api/admin/pictures/:id", { params }).finally(refreshDesk)}
        >
          <p className="wrap-anywhere">
            "{alt}" will be gone for good. An older version of a page that showed it will need another picture.
          </p>
        </FormButton>
      </div>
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
