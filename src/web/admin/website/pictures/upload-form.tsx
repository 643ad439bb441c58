import { type ReactElement, useState } from "react";
import type { LibraryPicture } from "~/api/pictures";
import { limits } from "~/domain/limits";
import { byteSize } from "~/domain/wording";
import { showToast } from "../../../client/toast";
import { queryClient } from "../../data/query-client";
import { Field, Form } from "../../ui/form";
import { picturesQuery } from "../queries";
import { useUpload } from "../use-upload";

export type PickedPicture = Pick<LibraryPicture, "id" | "url" | "alt">;

export function AltField({ defaultValue }: { defaultValue?: string }): ReactElement {
  return (
    <Field
      label="Description"
      name="alt"
      required
      maxLength={limits.altLength}
      defaultValue={defaultValue}
      hint="What it shows, for people who cannot see it."
    />
  );
}

interface UploadFormProps {
  onUploaded(picture: PickedPicture): void;
  onCancel?(): void;
}

export function UploadForm({ onUploaded, onCancel }: UploadFormProps): ReactElement {
  const { upload, progress } = useUpload(limits.pictureBytes);
  const [uploads, setUploads] = useState(0);

  async function submit(field: (name: string) => string, data: FormData): Promise<void> {
    const alt = field("alt").trim();
    const { stilled, ...picture } = await upload("POST /api/admin/pictures", data, { body: { alt } });
    // The list alone: an open document may hold unsaved text.
    void queryClient.invalidateQueries({ queryKey: picturesQuery.queryKey });
    setUploads(uploads + 1);
    onUploaded({ ...picture, alt });
    // Last, since each toast replaces the one before it.
    if (stilled)
      showToast({
        title: "This picture will not move",
        description: "Only the first frame of the animation is kept.",
        stays: true,
      });
  }

  return (
    <Form key={uploads} button="Upload" submit={submit} onCancel={onCancel}>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(20rem,100%),1fr))] gap-4">
        <Field
          label="Picture file"
          name="file"
          type="file"
          required
          // With HEIC left out, an iPhone hands over a JPEG.
          accept="image/jpeg,image/png,image/webp,image/gif,image/avif,image/svg+xml,.jfif"
          hint={`JPEG, PNG, WebP, GIF, AVIF or SVG, up to ${byteSize(limits.pictureBytes)}. Animations become stills.`}
        />
        <AltField />
      </div>
      {progress}
    </Form>
  );
}
