import type { JSONContent } from "@tiptap/core";
import { type ClipboardEvent, type ReactElement, useState } from "react";
import { tooSlow } from "~/site/articles/body-problems";
import { showToast } from "../../../client/toast";
import { idOf, useForm } from "../fields/form-parts";
import { pasteRefusal } from "./paste-refusal";
import { toRichText } from "./rich-markdown";
import { RichText, type RichTextProps } from "./rich-text";

/** An article's text or a page's prose, as rich text or as the Markdown that is stored. Switching writes nothing. */
export function MarkdownControl(props: RichTextProps): ReactElement {
  const { id, value, onChange, small } = props;
  const { mistakes } = useForm();
  const mistake = Object.keys(mistakes).some((field) => idOf(field) === id);
  // What the server gave up on would freeze this page.
  const isTooSlow = Object.values(mistakes).includes(tooSlow);
  const richText = (): JSONContent | undefined => (isTooSlow ? undefined : toRichText(value, small));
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
        hidden={small && Boolean(content)}
        onClick={switchOver}
        className={`py-1.5 text-sm font-semibold text-accent hover:underline ${small ? "" : "absolute right-0 bottom-full"}`}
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
          rows={small ? 6 : 22}
          value={value}
          aria-describedby={`${id}-mistake`}
          onChange={({ target }) => onChange(target.value)}
          className="control py-3 font-mono sm:text-sm"
        />
      )}
    </div>
  );
}
