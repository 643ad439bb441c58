import type { Editor } from "@tiptap/core";
import { type ReactElement, useState } from "react";
import { Field, FormDialog } from "../../ui/form";
import { UploadDialog } from "../files/upload-dialog";
import { useLinkTargets } from "../link-targets";

function hrefOf(typed: string): string {
  if (typed.startsWith(`${location.origin}/`)) return typed.slice(location.origin.length);
  if (/^(https?:\/\/|mailto:|tel:|[/#])/i.test(typed)) return typed;
  if (/^[^\s/:]+@\S+$/.test(typed)) return `mailto:${typed}`;
  if (/^[\w-]+(\.[\w-]+)+([/?#]|$)/.test(typed)) return `https://${typed}`;
  throw new Error("Choose a page, or give a web address such as example.com, or an email address.");
}

export function LinkDialog({ editor, onClose }: { editor: Editor; onClose(): void }): ReactElement {
  const targets = useLinkTargets();
  const [address, setAddress] = useState<string>(editor.getAttributes("link").href ?? "");
  const [uploading, setUploading] = useState(false);
  const titleOf = (href: string): string | undefined => targets.find(([path]) => path === href)?.[1];

  async function link(typed: string): Promise<void> {
    const href = typed && hrefOf(typed).replace(/[ ()]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
    const chain = editor.chain().focus().extendMarkRange("link");
    const text = titleOf(href) ?? typed;
    if (!href) chain.unsetLink().run();
    else if (editor.state.selection.empty && !editor.isActive("link"))
      chain.insertContent({ type: "text", text, marks: [{ type: "link", attrs: { href } }] }).run();
    else chain.setLink({ href }).run();
  }

  if (uploading) return <UploadDialog onUploaded={({ url }) => setAddress(url)} onClose={() => setUploading(false)} />;
  return (
    <FormDialog title="Link" button="Set Link" submit={() => link(address.trim())} onClose={onClose}>
      <Field
        label="Address"
        value={address}
        onChange={({ target }) => setAddress(target.value)}
        inputMode="url"
        autoCapitalize="none"
        autoComplete="off"
        hint="Paste an address, or choose below. Leave it empty to remove the link."
      />
      <Field
        label="Page or file of this site"
        value={titleOf(address) ? address : ""}
        onChange={({ target }) => (target.value === "upload" ? setUploading(true) : setAddress(target.value))}
        options={[["", "Choose one"], ...targets, ["upload", "Upload a file..."]]}
      />
    </FormDialog>
  );
}
