import { useQuery } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { LibraryFile } from "~/api/downloads";
import { byteSize } from "~/domain/wording";
import { showToast } from "../../../client/toast";
import { call } from "../../data/call";
import { refreshDesk } from "../../data/query-client";
import { ActionButton } from "../../ui/action-button";
import { FormDialog } from "../../ui/form";
import { LoadState } from "../../ui/load-state";
import { Panel } from "../../ui/panel";
import { Row } from "../../ui/rows";
import { Time } from "../../ui/time";
import { UsedIn } from "../upload-parts";
import { filesQuery } from "./queries";
import { UploadDialog } from "./upload-dialog";

function FileRow({ name, url, bytes, changedBy, changedAt, usedIn }: LibraryFile): ReactElement {
  const [open, setOpen] = useState<"replace" | "delete">();
  const close = (): void => setOpen(undefined);
  return (
    <Row
      title={
        <a href={url} className="text-accent underline">
          {name}
        </a>
      }
      detail={
        <>
          {byteSize(bytes)}, from {changedBy}, <Time at={changedAt} />. <UsedIn places={usedIn} />
        </>
      }
    >
      <ActionButton onClick={() => setOpen("replace")}>
        Replace<span className="sr-only"> {name}</span>
      </ActionButton>
      <ActionButton onClick={() => setOpen("delete")}>
        Delete<span className="sr-only"> {name}</span>
      </ActionButton>
      {open === "replace" && (
        <UploadDialog
          replacing={name}
          onUploaded={() => showToast({ title: "File Replaced", description: name })}
          onClose={close}
        />
      )}
      {open === "delete" && (
        <FormDialog
          title="Delete This File?"
          button="Delete File"
          look="danger"
          onClose={close}
          submit={() => call("DELETE /api/admin/files/:name", { params: { name } }).finally(refreshDesk)}
        >
          <p className="wrap-anywhere">
            {name} will be gone for good, and links to it in mail or on other sites will stop working.
          </p>
        </FormDialog>
      )}
    </Row>
  );
}

export function FilesView(): ReactElement {
  const { data: files, error } = useQuery({ ...filesQuery, refetchOnMount: "always" });
  const [uploading, setUploading] = useState(false);
  return (
    <Panel title="Files" wide>
      <div className="mb-3 flex flex-wrap items-center justify-between gap-3">
        <p className="text-muted">Brochures, price lists and forms for visitors. Any link or button can lead to one.</p>
        <ActionButton icon={Upload} look="primary" onClick={() => setUploading(true)}>
          Upload a File
        </ActionButton>
      </div>
      {!files && <LoadState what="the files" error={error} />}
      <ul>
        {files?.map((file) => (
          <FileRow key={file.name} {...file} />
        ))}
      </ul>
      {uploading && (
        <UploadDialog
          onUploaded={({ name }) => showToast({ title: "File Uploaded", description: name })}
          onClose={() => setUploading(false)}
        />
      )}
    </Panel>
  );
}
