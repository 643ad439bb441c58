import type { ChainedCommands, Editor } from "@tiptap/core";
import {
  Bold,
  Heading2,
  Heading3,
  Image,
  Italic,
  Link,
  List,
  ListOrdered,
  type LucideIcon,
  Quote,
  Redo2,
  Superscript,
  Table,
  Undo2,
} from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { PictureDialog } from "../pictures/picture-dialog";
import { addFootnote } from "./footnotes";
import { LinkDialog } from "./link-dialog";

type Command = (chain: ChainedCommands) => ChainedCommands;

interface ToolProps {
  label: string;
  icon?: LucideIcon;
  pressed?: boolean;
  onClick(): void;
}

function Tool({ label, icon: Icon, pressed, onClick }: ToolProps): ReactElement {
  return (
    <button
      type="button"
      title={Icon && label}
      aria-pressed={pressed}
      // The cursor stays in the text.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
      className="grid h-11 min-w-11 place-items-center rounded px-2 text-sm font-medium -outline-offset-2 hover:bg-white aria-pressed:bg-ink aria-pressed:text-white pointer-fine:h-9 pointer-fine:min-w-9"
    >
      {Icon && <Icon size={18} />}
      <span className={Icon && "sr-only"}>{label}</span>
    </button>
  );
}

function Tools({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <fieldset aria-label={label} className="flex flex-wrap border-b border-line p-1">
      {children}
    </fieldset>
  );
}

export function Toolbar({ editor, small }: { editor: Editor; small?: boolean }): ReactElement {
  const [dialog, setDialog] = useState<"link" | "picture">();
  const close = (): void => setDialog(undefined);
  const doing = (command: Command) => () => command(editor.chain().focus()).run();
  const format = (
    label: string,
    icon: LucideIcon,
    command: Command,
    name: string,
    attributes?: object,
  ): ReactElement => (
    <Tool label={label} icon={icon} pressed={editor.isActive(name, attributes)} onClick={doing(command)} />
  );
  const inTable = editor.isActive("table");

  function insertPicture({ url, alt }: { url: string; alt: string }): void {
    const picture = { type: "image", attrs: { src: url, alt } };
    const standsInLine = inTable || editor.isActive("image");
    editor
      .chain()
      .focus()
      .insertContent(standsInLine ? picture : { type: "paragraph", content: [picture] })
      .run();
  }

  return (
    <>
      <div className={`rounded-t-md bg-paper ${small ? "" : "z-10 lg:sticky lg:-top-5"}`}>
        <Tools label="Formatting">
          {!small && format("Heading", Heading2, (text) => text.toggleHeading({ level: 2 }), "heading", { level: 2 })}
          {!small &&
            format("Subheading", Heading3, (text) => text.toggleHeading({ level: 3 }), "heading", { level: 3 })}
          {format("Bold", Bold, (text) => text.toggleBold(), "bold")}
          {format("Italic", Italic, (text) => text.toggleItalic(), "italic")}
          <Tool label="Link" icon={Link} pressed={editor.isActive("link")} onClick={() => setDialog("link")} />
          {format("Bulleted list", List, (text) => text.toggleBulletList(), "bulletList")}
          {format("Numbered list", ListOrdered, (text) => text.toggleOrderedList(), "orderedList")}
          {!small && (
            <>
              {format("Quotation", Quote, (text) => text.toggleBlockquote(), "blockquote")}
              <Tool label="Picture" icon={Image} onClick={() => setDialog("picture")} />
              {!inTable && (
                <Tool label="Table" icon={Table} onClick={doing((text) => text.insertTable({ rows: 3, cols: 3 }))} />
              )}
              <Tool label="Footnote" icon={Superscript} onClick={() => addFootnote(editor)} />
            </>
          )}
          <Tool label="Undo" icon={Undo2} onClick={doing((text) => text.undo())} />
          <Tool label="Redo" icon={Redo2} onClick={doing((text) => text.redo())} />
        </Tools>
        {inTable && (
          <Tools label="Table">
            <Tool label="Add Row" onClick={doing((table) => table.addRowAfter())} />
            <Tool label="Add Column" onClick={doing((table) => table.addColumnAfter())} />
            <Tool label="Remove Row" onClick={doing((table) => table.deleteRow())} />
            <Tool label="Remove Column" onClick={doing((table) => table.deleteColumn())} />
            <Tool label="Remove Table" onClick={doing((table) => table.deleteTable())} />
          </Tools>
        )}
      </div>
      {dialog === "link" && <LinkDialog editor={editor} onClose={close} />}
      {dialog === "picture" && <PictureDialog onPick={insertPicture} onClose={close} />}
    </>
  );
}
