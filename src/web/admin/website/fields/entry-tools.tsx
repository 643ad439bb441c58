import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { showToast } from "../../../client/toast";
import { type Path, Tool, useForm } from "./form-parts";

/** A draft's own words are in no history, so a slip of the finger must not lose them. */
export function offerUndo(label: string, run: () => void): void {
  showToast({ title: "Removed", description: label, action: { label: "Undo", run } });
}

interface Entry {
  items: unknown[];
  index: number;
  name: string;
}

export function MoveTools({ items, index, name, move }: Entry & { move(to: number): void }): ReactElement {
  return (
    <>
      <Tool icon={ArrowUp} label={`Move ${name} up`} onClick={index > 0 && (() => move(index - 1))} />
      <Tool
        icon={ArrowDown}
        label={`Move ${name} down`}
        onClick={index + 1 < items.length && (() => move(index + 1))}
      />
    </>
  );
}

interface EntryToolsProps extends Entry {
  /** The list's. */
  path: Path;
  optional?: boolean;
  canRemove: boolean;
}

export function EntryTools({ items, index, name, path, optional, canRemove }: EntryToolsProps): ReactElement {
  const { set, toggle } = useForm();
  function move(to: number): void {
    set(path, items.with(index, items[to]).with(to, items[index]));
    for (const place of [index, to]) toggle([...path, place].join("."), false);
  }
  function remove(): void {
    const undo = set(path, optional && items.length === 1 ? undefined : items.toSpliced(index, 1));
    offerUndo(name.replace(/^entry/, "Entry"), undo);
  }
  return (
    <>
      <MoveTools items={items} index={index} name={name} move={move} />
      <Tool icon={Trash2} label={`Remove ${name}`} onClick={canRemove && remove} />
    </>
  );
}
