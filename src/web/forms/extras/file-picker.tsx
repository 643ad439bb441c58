import { type ReactElement, useEffect, useState } from "react";
import { objectionTo } from "~/domain/leads/attachments";
import { limits } from "~/domain/limits";
import { byteSize } from "~/domain/wording";
import { ChosenList } from "./chosen-list";
import type { PickerProps } from "./picker-props";

export function FilePicker({ kept, onChange, onFiles }: PickerProps): ReactElement {
  const [chosen, setFiles] = useState<File[]>();
  const files = chosen ?? [];
  const [problems, setProblems] = useState(
    kept ? [`A reloaded page forgets its files. Please choose them again: ${kept}`] : [],
  );

  useEffect(() => {
    // Until the visitor chooses, the names from before a reload are kept, so that sending can ask about them.
    if (!chosen) return;
    onChange(files.map(({ name }) => name).join(", "), files.length);
    onFiles(files);
  }, [chosen]);

  function add(input: HTMLInputElement): void {
    const [taken, refused] = [[...files], [] as string[]];
    for (const file of input.files ?? []) {
      // Phones call every new photo image.jpg.
      const same = taken.findIndex(({ name, size }) => name === file.name && size === file.size);
      if (same >= 0) taken.splice(same, 1);
      const objection = objectionTo(file, taken, limits.leadFileBytes);
      if (objection) refused.push(`“${file.name}” was not added: it ${objection}.`);
      else taken.push(file);
    }
    setFiles(taken);
    setProblems(refused);
    input.value = "";
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <label className="button button-quiet button-small cursor-pointer bg-white outline-offset-2 outline-accent has-focus-visible:outline-2">
          Choose files
          <input
            type="file"
            multiple
            aria-describedby="files-hint"
            onChange={({ target }) => add(target)}
            className="sr-only"
          />
        </label>
        <p id="files-hint" className="grow basis-56 text-sm text-muted">
          Up to {limits.leadFiles} files and {byteSize(limits.leadFileBytes)}, of any kind but programs.
        </p>
      </div>
      {problems.length > 0 && (
        <p role="alert" className="font-medium text-danger wrap-anywhere">
          {problems.join(" ")}
        </p>
      )}
      <ChosenList
        label="Files to send"
        items={files.map(({ name, size }) => `${name} (${byteSize(size)})`)}
        onRemove={(index) => setFiles(files.filter((_file, place) => place !== index))}
      />
    </>
  );
}
