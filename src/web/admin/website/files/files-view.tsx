import { useQuery } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import type { ReactElement } from "react";
import type { LibraryFile } from "~/api/downloads";
import { byteSize } from "~/domain/wording";
import { showToast } from "../../../client/toast";
import { call } from "../../data/call";
import { refreshDesk } from "../../data/query-client";
import { DialogButton, FormButton } from "../../ui/dialog-button";
import { LoadState } from "../../ui/load-state";
import { Panel } from "../../ui/panel";
import { Row } from "../../ui/rows";
import { Time } from "../../ui/time";
import { filesQuery } from "../queries";
import { UsedIn } from "../used-in";
import { UploadDialog } from "./upload-dialog";

const announce = (title: string) => (file: { name: string }) => showToast({ title, description: file.name });

function FileRow({ name, url, bytes, changedBy, changedAt, usedIn }: LibraryFile): ReactElement {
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
      <DialogButton label="Replace" subject={name}>
        {(close) => <UploadDialog replacing={name} onUploaded={announce("File Replaced")} onClose={close} />}
      </DialogButton>
      <FormButton
        label="Delete"
        subject={name}
        title="Delete This File?"
        button="Delete File"
        look="danger"
        submit={() => call("DELETE /api/admin/files/:name", { params: { name } }).finally(refreshDesk)}
      >
        <p className="wrap-anywhere">
          {name} will be gone for good, and links to it in mail or on other sites will stop working.
        </p>
      </FormButton>
    </Row>
  );
}

export function FilesView(): ReactElement {
  const { data: files, error } = useQuery(filesQuery);
  return (
    <Panel
      title="Files"
      wide
      aside={
        <DialogButton label="Upload a File" icon={Upload} primary>
          {(close) => <UploadDialog onUploaded={announce("File Uploaded")} onClose={close} />}
        </DialogButton>
      }
    >
      <p className="mb-3 text-muted">
        Brochures, price lists and forms for visitors. Any link or button can lead to one.
      </p>
      {!files && <LoadState what="the files" error={error} />}
      <ul>
        {files?.map((file) => (
          <FileRow key={file.name} {...file} />
        ))}
      </ul>
    </Panel>
  );
}
