import type { JSONContent } from "@tiptap/core";
import { EditorContent, useEditor } from "@tiptap/react";
import { type ReactElement, useState } from "react";
import { showToast } from "../../../client/toast";
import type { ControlProps } from "../controls";
import { cleanPastedHtml } from "./pasted-html";
import { extensions, toMarkdown } from "./rich-markdown";
import { Toolbar } from "./toolbar";
import "./rich-text.css";

function transformPastedHTML(pasted: string): string {
  const { html, lostPictures } = cleanPastedHtml(pasted);
  if (lostPictures)
    showToast({ title: "Pictures were not pasted", description: "Add them with the Picture button.", stays: true });
  return html;
}

/** Reads its text once and then only reports, so nothing that is saved can move the cursor or touch the undo history. */
export function RichText({
  id,
  label,
  value,
  onChange,
  content,
}: ControlProps & { content: JSONContent }): ReactElement {
  const [opened] = useState(value);
  const [editorProps] = useState({
    transformPastedHTML,
    attributes: {
      id,
      role: "textbox",
      "aria-label": label,
      "aria-multiline": "true",
      "aria-describedby": `${id}-mistake`,
      class: "article-text min-h-80 p-4 text-base -outline-offset-2 sm:px-5",
    },
  });
  const editor = useEditor({
    extensions,
    content,
    editorProps,
    injectCSS: false,
    shouldRerenderOnTransaction: true,
    onUpdate({ editor }) {
      // The Markdown stays exactly as it was written until the text differs.
      const text = toMarkdown(editor.getJSON());
      const next = text === toMarkdown(editor.schema.nodeFromJSON(content).toJSON()) ? opened : text;
      if (next !== value) onChange(next);
    },
  });
  return (
    <div className="rounded-md border border-line">
      <Toolbar editor={editor} />
      <EditorContent editor={editor} className="max-lg:max-h-[60dvh] max-lg:overflow-y-auto" />
    </div>
  );
}
