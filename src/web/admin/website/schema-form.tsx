import { type ReactElement, useEffect, useState } from "react";
import type * as z from "zod/mini";
import { Fields, type FieldsProps } from "./fields/fields";
import { FormContext, type FormState, idOf } from "./fields/form-parts";

interface SchemaFormProps extends Pick<FormState, "set" | "mistakes" | "hints">, Pick<FieldsProps, "own"> {
  schema: z.ZodMiniObject;
  data: unknown;
  /** Those of a page's sections, in order. */
  ids?: string[];
  /** The field, or the `#id` of the section, to open and put the cursor in. A new object does it again. */
  target?: { field: string };
}

/** A document's fields, drawn from its schema. */
export function SchemaForm({ schema, data, ids = [], own, target, ...form }: SchemaFormProps): ReactElement {
  const [open, setOpen] = useState(() => new Set(["hero"]));
  const [reached, setReached] = useState<typeof target>();
  // What is open in a section is remembered by the section's id, so it stays open through a move.
  const keyOf = (field: string): string => field.replace(/^sections\.(\d+)/, (_place, index) => `#${ids[index]}`);
  const isOpen = (field: string): boolean => open.has(keyOf(field));
  function toggle(field: string, opens: boolean): void {
    const key = keyOf(field);
    setOpen((before) => new Set(opens ? [...before, key] : [...before].filter((other) => other !== key)));
  }
  const targetId = target && idOf(target.field.replace(/^#(.+)/, (_anchor, id) => `sections.${ids.indexOf(id)}`));

  if (target !== reached) {
    const steps = target?.field.split(".") ?? [];
    setReached(target);
    setOpen(new Set(steps.map((_step, index) => keyOf(steps.slice(0, index + 1).join(".")))));
  }
  useEffect(() => {
    const control = document.getElementById(targetId ?? "");
    control?.focus({ preventScroll: true });
    // A section's fields are under its row, so the row goes to the top of the list. The window stays put.
    const list = reached?.field.startsWith("#") && control?.closest("section");
    if (list && control) list.scrollTop += control.getBoundingClientRect().top - list.getBoundingClientRect().top - 80;
    control?.scrollIntoView({ block: "nearest", behavior: "instant" });
    if (control instanceof HTMLTextAreaElement) control.setSelectionRange(control.value.length, control.value.length);
  }, [reached]);

  return (
    <FormContext value={{ ...form, isOpen, toggle }}>
      <div className="grid grid-cols-1 gap-3 [&_:is(textarea,select,button)]:scroll-my-28">
        <Fields group={schema} path={[]} value={data} own={own} />
      </div>
    </FormContext>
  );
}
