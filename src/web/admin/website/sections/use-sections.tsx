// What can be done to a page's sections. The list of fields and the preview offer the same.
import { ArrowDown, ArrowUp, Copy, Eye, EyeOff, FileOutput, Plus, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { limits } from "~/domain/limits";
import { obstacleTo, type Section, sectionName, withNewId } from "~/sections/section";
import { showToast } from "../../../client/toast";
import type { Draft } from "../draft";
import { idOf, type ToolProps } from "../fields/form-parts";
import { CopyDialog } from "./copy-dialog";
import { KindDialog } from "./kind-dialog";

export interface SectionEditing {
  sections: Section[];
  /** The two moves come first. */
  actionsAt(index: number): ToolProps[];
  addAt(index: number): (() => void) | false;
  /** The section that the preview should show. A new object does it again. */
  spot?: { id: string };
  show(id: string): void;
  /** Its dialogs, and what a screen reader is told. */
  overlay: ReactElement;
}

export function useSections(draft: Draft, open: (field: string) => void, first?: string): SectionEditing {
  const sections = [draft.state.data.sections ?? []].flat().map(Object) as Section[];
  const [dialog, setDialog] = useState<{ addAt: number } | { copy: Section }>();
  const [spot, setSpot] = useState(first?.startsWith("#") ? { id: first.slice(1) } : undefined);
  const [news, setNews] = useState("");
  const close = (): void => setDialog(undefined);
  const set = (changed: Section[]): (() => void) => draft.set(["sections"], changed);
  const show = (id: string): void => setSpot({ id });
  const addAt = (index: number): (() => void) | false =>
    sections.length < limits.sections && (() => setDialog({ addAt: index }));

  function reach(section: Section, what: string): void {
    open(`#${section.id}`);
    show(section.id);
    setNews(`${sectionName(section)} ${what}.`);
  }
  function insert(index: number, section: Section): void {
    set(sections.toSpliced(index, 0, section));
    reach(section, `added as section ${index + 1} of ${sections.length + 1}`);
  }

  function actionsAt(index: number): ToolProps[] {
    const section = sections[index] as Section;
    const name = sectionName(section);
    const moveTo = (to: number): (() => void) | false =>
      to in sections &&
      (() => {
        set(sections.toSpliced(index, 1).toSpliced(to, 0, section));
        show(section.id);
        setNews(`${name} is now section ${to + 1} of ${sections.length}.`);
      });
    function offerUndo(title: string, undo: () => void): void {
      const run = (): void => {
        undo();
        reach(section, "is back");
      };
      setNews("");
      showToast({ title, description: name, stays: title === "Removed", action: { label: "Undo", run } });
    }
    function toggle(): void {
      const undo = set(sections.with(index, { ...section, hidden: !section.hidden }));
      show(section.id);
      if (section.hidden) setNews(`${name} is no longer hidden.`);
      else offerUndo("Hidden", undo);
    }
    function remove(): void {
      // The next row or, after the last, the button that adds one.
      document.getElementById(idOf(`sections.${index + 1}`))?.focus({ preventScroll: true });
      offerUndo("Removed", set(sections.toSpliced(index, 1)));
    }
    const duplicate = !obstacleTo(section.type, sections) && (() => insert(index + 1, withNewId(section)));
    const visibility = section.hidden ? "Show" : "Hide";
    return [
      { icon: ArrowUp, word: "Up", label: `Move up ${name}`, onClick: moveTo(index - 1) },
      { icon: ArrowDown, word: "Down", label: `Move down ${name}`, onClick: moveTo(index + 1) },
      { icon: section.hidden ? Eye : EyeOff, word: visibility, label: `${visibility} ${name}`, onClick: toggle },
      { icon: Copy, word: "Duplicate", label: `Duplicate ${name}`, onClick: duplicate },
      {
        icon: FileOutput,
        word: "Copy to",
        label: `Copy to another page: ${name}`,
        onClick: () => setDialog({ copy: withNewId(section) }),
      },
      { icon: Plus, word: "Add below", label: `Add below ${name}`, onClick: addAt(index + 1) },
      { icon: Trash2, word: "Remove", label: `Remove ${name}`, onClick: remove },
    ];
  }

  const overlay = (
    <>
      <p aria-live="polite" className="sr-only">
        {news}
      </p>
      {dialog && "copy" in dialog && <CopyDialog section={dialog.copy} from={draft.state.saved.id} onClose={close} />}
      {dialog && "addAt" in dialog && (
        <KindDialog
          sections={sections}
          onClose={close}
          onChoose={(start) => {
            close();
            insert(dialog.addAt, withNewId(start));
          }}
        />
      )}
    </>
  );
  return { sections, actionsAt, addAt, spot, show, overlay };
}
