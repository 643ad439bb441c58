import { type ReactElement, useState } from "react";
import { limits } from "~/domain/limits";
import { byteSize } from "~/domain/wording";
import { showToast } from "../../../client/toast";
import { queryClient } from "../../data/query-client";
import { Field, Form } from "../../ui/form";
import { Progress } from "../upload-parts";
import { picturesQuery } from "./queries";
import { type PickedPicture, uploadPicture } from "./upload";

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
  const [sent, setSent] = useState<number>();
  const [uploads, setUploads] = useState(0);

  async function submit(field: (name: string) => string, data: FormData): Promise<void> {
    setSent(0);
    const picture = await uploadPicture(data.get("file") as File, field("alt"), setSent).finally(() =>
      setSent(undefined),
    );
    // The list alone: an open document may hold unsaved text.
    void queryClient.invalidateQueries({ queryKey: picturesQuery.queryKey });
    setUploads(uploads + 1);
    onUploaded(picture);
    // Last, since each toast replaces the one before it.
    if (picture.stilled)
      showToast({
        title: "This picture will not move",
        description: "Only the first frame of the animation is kept.",
        stays: true,
      });
  }

  return (
    <Form key={uploads} button="Upload" submit={submit} onCancel={onCancel}>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(20rem,100%),1fr))] gap-4 [&_::file-selector-button]:mr-3 [&_::file-selector-button]:font-semibold [&_::file-selector-button]:text-accent">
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
      <Progress sent={sent} />
    </Form>
  );
}
