import { type ReactElement, useState } from "react";
import { limits } from "~/domain/limits";
import { byteSize } from "~/domain/wording";
import { downloadTypes, extensionOf } from "~/site/downloads";
import { urlOf } from "../../data/call";
import { queryClient } from "../../data/query-client";
import { sendFile } from "../../data/send-file";
import { Field, FormDialog } from "../../ui/form";
import { Progress } from "../upload-parts";
import { filesQuery } from "./queries";

type Uploaded = { name: string; url: string };

interface UploadDialogProps {
  /** The name of the file whose place it takes. */
  replacing?: string;
  onUploaded(file: Uploaded): void;
  onClose(): void;
}

export function UploadDialog({ replacing: name, onUploaded, onClose }: UploadDialogProps): ReactElement {
  const [sent, setSent] = useState<number>();

  async function submit(_field: unknown, data: FormData): Promise<void> {
    setSent(0);
    const uploaded = await sendFile<Uploaded>({
      method: name ? "PUT" : "POST",
      url: name ? urlOf("PUT /api/admin/files/:name", { params: { name } }) : urlOf("POST /api/admin/files"),
      file: data.get("file") as File,
      mostBytes: limits.downloadBytes,
      onProgress: setSent,
    }).finally(() => setSent(undefined));
    // The list alone: an open document may hold unsaved text.
    await queryClient.invalidateQueries({ queryKey: filesQuery.queryKey });
    onUploaded(uploaded);
  }

  return (
    <FormDialog
      title={name ? "Replace the File" : "Upload a File"}
      button={name ? "Replace" : "Upload"}
      submit={submit}
      onClose={onClose}
    >
      <p className="wrap-anywhere">
        {name
          ? `Every link to ${name} will give the new file at once. The old one is not kept.`
          : "Its name becomes its address, and anyone who has that address can download it at once."}
      </p>
      <Field
        label="File"
        name="file"
        type="file"
        required
        accept={(name ? [extensionOf(name)] : Object.keys(downloadTypes)).map((type) => `.${type}`).join()}
        hint={`PDF, Word, Excel or PowerPoint, up to ${byteSize(limits.downloadBytes)}.`}
      />
      <Progress sent={sent} />
    </FormDialog>
  );
}
