import { Paperclip } from "lucide-react";
import { type ReactElement, useState } from "react";
import { objectionTo } from "~/domain/leads/attachments";
import { limits } from "~/domain/limits";
import { byteSize } from "~/domain/wording";
import { ChosenList } from "../../forms/extras/chosen-list";
import type { DraftFile } from "./note-drafts";

/** A draft only names its files. Their bytes outlast the dialog here, but not a reload. */
const contents = new Map<string, Blob>();

export function forgetFiles(files: DraftFile[]): void {
  for (const { id } of files) contents.delete(id);
}

export function withFiles(reply: object, files: DraftFile[]): FormData {
  const form = new FormData();
  form.append("reply", JSON.stringify(reply));
  for (const { id, name } of files) {
    const content = contents.get(id);
    if (!content) throw new Error(`A reloaded page forgets its files. Attach “${name}” again, or remove it.`);
    form.append("files", content, name);
  }
  return form;
}

interface ReplyFilesProps {
  leadId: string;
  files: DraftFile[];
  onChange(files: DraftFile[]): void;
}

export function ReplyFiles({ leadId, files, onChange }: ReplyFilesProps): ReactElement {
  const [problems, setProblems] = useState<string[]>([]);

  async function add(chosen: File[]): Promise<void> {
    const [taken, refused] = [[...files], [] as string[]];
    for (const file of chosen) {
      const { name, size, lastModified } = file;
      const id = [leadId, name, size, lastModified].join("/");
      const same = taken.find((other) => other.id === id || (other.name === name && !contents.has(other.id)));
      const others = taken.filter((other) => other !== same);
      const objection = objectionTo(file, others, limits.replyFileBytes);
      // Read now, since a browser will not send a file that Word has saved again meanwhile.
      const bytes = objection ? undefined : await file.arrayBuffer().catch(() => undefined);
      if (bytes) {
        contents.set(id, new Blob([bytes]));
        taken[same ? taken.indexOf(same) : taken.length] = { id, name, size };
      } else refused.push(`“${name}” was not added: it ${objection ?? "could not be read"}.`);
    }
    setProblems(refused);
    onChange(taken);
  }

  return (
    <div>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <label className="button button-quiet button-small relative cursor-pointer outline-offset-2 outline-accent has-focus-visible:outline-2">
          <Paperclip size={17} /> Attach Files
          <input
            type="file"
            multiple
            className="sr-only"
            onChange={({ target }) =>
              add([...(target.files ?? [])]).then(() => {
                target.value = "";
              })
            }
          />
        </label>
        <p className="text-sm text-muted">
          Up to {limits.leadFiles} files and {byteSize(limits.replyFileBytes)}
        </p>
      </div>
      <p role="alert" className="font-semibold text-danger wrap-anywhere not-empty:mt-2">
        {problems.join(" ")}
      </p>
      <ChosenList
        label="Files to send"
        items={files.map(({ id, name, size }) => `${name} (${contents.has(id) ? byteSize(size) : "attach it again"})`)}
        onRemove={(index) => {
          forgetFiles(files.slice(index, index + 1));
          setProblems([]);
          onChange(files.toSpliced(index, 1));
        }}
      />
    </div>
  );
}
