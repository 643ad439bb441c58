import type { JSONContent } from "@tiptap/core";
import { EditorContent, useEditor } from "@tiptap/react";
import { type ReactElement, useState } from "react";
import { showToast } from "../../../client/toast";
import type { ControlProps } from "../fields/form-parts";
import { cleanPastedHtml } from "./pasted-html";
import { extensions, proseExtensions, toMarkdown } from "./rich-markdown";
import { Toolbar } from "./toolbar";
import "./rich-text.css";

export interface RichTextProps extends ControlProps {
  /** For a page's prose. */
  small?: boolean;
  autoFocus?: boolean;
}

function cleaned(pasted: string, small?: boolean): string {
  const { html, lostPictures } = cleanPastedHtml(pasted);
  const description = small ? "Give each a section of its own." : "Add them with the Picture button.";
  if (lostPictures) showToast({ title: "Pictures were not pasted", description, stays: true });
  return html;
}

/** Reads its text once and then only reports, so nothing that is saved can move the cursor or touch the undo history. */
export function RichText({
  id,
  label,
  value,
  onChange,
  content,
  small,
  autoFocus,
}: RichTextProps & { content: JSONContent }): ReactElement {
  const [opened] = useState(value);
  const [editorProps] = useState({
    transformPastedHTML: (pasted: string) => cleaned(pasted, small),
    attributes: {
      id,
      role: "textbox",
      "aria-label": label,
      "aria-multiline": "true",
      "aria-describedby": `${id}-mistake`,
      class: `text-base -outline-offset-2 ${small ? "prose min-h-20 scroll-my-28 gap-3 px-3.5 py-2.5 text-strong" : "article-text min-h-80 p-4 sm:px-5"}`,
    },
  });
  const editor = useEditor({
    extensions: small ? proseExtensions : extensions,
    autofocus: autoFocus ? "end" : false,
    onMount: ({ editor }) => void (small && editor.commands.setTextSelection(editor.state.doc.content.size)),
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
    <div className="rounded-md border border-line bg-white">
      <Toolbar editor={editor} small={small} />
      <EditorContent editor={editor} className="max-lg:max-h-[60dvh] max-lg:overflow-y-auto" />
    </div>
  );
}
