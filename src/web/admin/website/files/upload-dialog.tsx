import type { ReactElement } from "react";
import type { Checked } from "~/api";
import { limits } from "~/domain/limits";
import { byteSize } from "~/domain/wording";
import { downloadTypes, extensionOf } from "~/site/downloads";
import { queryClient } from "../../data/query-client";
import { Field, FormDialog } from "../../ui/form";
import { filesQuery } from "../queries";
import { useUpload } from "../use-upload";

interface UploadDialogProps {
  /** The name of the file whose place it takes. */
  replacing?: string;
  onUploaded(file: Checked<"POST /api/admin/files", "reply">): void;
  onClose(): void;
}

export function UploadDialog({ replacing: name, onUploaded, onClose }: UploadDialogProps): ReactElement {
  const { upload, progress, stop } = useUpload(limits.downloadBytes);

  async function submit(_field: unknown, data: FormData): Promise<void> {
    const sending = name
      ? upload("PUT /api/admin/files/:name", data, { params: { name } })
      : upload("POST /api/admin/files", data);
    // The list alone: an open document may hold unsaved text.
    onUploaded(await sending.finally(() => queryClient.invalidateQueries({ queryKey: filesQuery.queryKey })));
  }
  function close(): void {
    stop();
    onClose();
  }

  return (
    <FormDialog
      title={name ? "Replace the File" : "Upload a File"}
      button={name ? "Replace" : "Upload"}
      submit={submit}
      onClose={close}
    >
      <p className="wrap-anywhere">
        {name
          ? `Every link to ${name} will give the new file at once. The old one is not kept.`
          : "Its name becomes its address, and while the site is public anyone who has that address can download it."}
      </p>
      <Field
        label="File"
        name="file"
        type="file"
        required
        accept={(name ? [extensionOf(name)] : Object.keys(downloadTypes)).map((type) => `.${type}`).join()}
        hint={`PDF, Word, Excel or PowerPoint, up to ${byteSize(limits.downloadBytes)}.`}
      />
      {progress}
    </FormDialog>
  );
}
