import { type ReactElement, useState } from "react";
import { UploadDialog } from "../files/upload-dialog";
import { useLinkTargets } from "../link-targets";
import { Choose } from "./choices";
import { type ControlProps, inputStyle } from "./form-parts";

const [elsewhere, upload] = ["elsewhere", "upload"];

export function LinkControl(props: ControlProps): ReactElement {
  const { value, onChange, label } = props;
  const targets = useLinkTargets();
  const [uploading, setUploading] = useState(false);
  const [typing, setTyping] = useState(false);
  const isTyped = typing || (value !== "" && !targets.some(([path]) => path === value));

  function choose(chosen: string): void {
    setUploading(chosen === upload);
    if (chosen === upload) return;
    setTyping(chosen === elsewhere);
    onChange(chosen === elsewhere ? value : chosen);
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <Choose
        {...props}
        value={isTyped ? elsewhere : value}
        onChange={choose}
        options={[...targets, [upload, "Upload a file..."], [elsewhere, "Another address..."]]}
      />
      {uploading && <UploadDialog onUploaded={({ url }) => choose(url)} onClose={() => setUploading(false)} />}
      {isTyped && (
        <input
          aria-label={`${label}: address`}
          placeholder="https://"
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          value={value}
          onFocus={() => setTyping(true)}
          onChange={({ target }) => onChange(target.value.trim().replace(/^www\./i, "https://$&"))}
          className={`${inputStyle} font-mono text-sm`}
        />
      )}
    </div>
  );
}
