import type { JSONContent } from "@tiptap/core";
import { type ClipboardEvent, type ReactElement, useState } from "react";
import { tooSlow } from "~/site/articles/body-problems";
import { showToast } from "../../../client/toast";
import type { ControlProps } from "../controls";
import { useForm } from "../form-parts";
import { pasteRefusal } from "./paste-refusal";
import { toRichText } from "./rich-markdown";
import { RichText } from "./rich-text";

/** An article's text, as rich text or as the Markdown that is stored. Switching writes nothing. */
export default function MarkdownControl(props: ControlProps): ReactElement {
  const { id, value, onChange } = props;
  const mistake = useForm().mistakes.body;
  // What the server gave up on would freeze this page.
  const isTooSlow = mistake === tooSlow;
  const richText = (): JSONContent | undefined => (isTooSlow ? undefined : toRichText(value));
  const [content, setContent] = useState(richText);
  const [refused, setRefused] = useState(content ? undefined : value);
  const refusal = mistake
    ? "Rich text cannot show this text as it is. See what is marked below it."
    : "This text holds Markdown that rich text would change, such as HTML, so it is shown as Markdown.";

  function switchOver(): void {
    const next = content ? undefined : richText();
    setContent(next);
    setRefused(content || next ? undefined : value);
  }

  function measurePaste(event: ClipboardEvent): void {
    const { clipboardData } = event;
    const description = pasteRefusal(
      clipboardData.getData("text/plain"),
      content ? clipboardData.getData("text/html") : "",
    );
    if (!description) return;
    event.preventDefault();
    event.stopPropagation();
    showToast({ title: "Nothing was pasted", description, variant: "destructive" });
  }

  return (
    <div className="relative" onPasteCapture={measurePaste}>
      <button
        type="button"
        onClick={switchOver}
        className="absolute right-0 bottom-full py-1.5 text-sm font-semibold text-accent hover:underline"
      >
        {content ? "Edit as Markdown" : "Edit as Rich Text"}
      </button>
      <p role="status" className="text-sm text-muted not-empty:mb-2">
        {refused === value && refusal}
      </p>
      {content ? (
        <RichText {...props} content={content} />
      ) : (
        <textarea
          id={id}
          rows={22}
          value={value}
          aria-describedby={`${id}-mistake`}
          onChange={({ target }) => onChange(target.value)}
          className="control py-3 font-mono sm:text-sm"
        />
      )}
    </div>
  );
}
