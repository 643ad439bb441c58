import * as z from "zod/mini";
import { boundsOf, optionFor } from "./field-kinds";
import { type Control, fieldNotes, isUnion } from "./fields";
import type { FieldPath } from "./mistakes";

export interface FieldPlace {
  path: FieldPath;
  control: Control | undefined;
}

const gone = Symbol();

/**
 * A copy of the data, with each text in it passed through `change`, which is told what kind of field it is in.
 * A text that becomes nothing takes with it whatever cannot do without it, up to a list's entry or an optional field.
 */
export function mapFields<Data>(
  schema: z.core.$ZodType,
  data: Data,
  change: (text: string, place: FieldPlace) => string | undefined,
): Data {
  function visit(field: z.core.$ZodType, value: unknown, path: FieldPath, canGo: boolean): unknown {
    if (value == null) return value;
    if (field instanceof z.ZodMiniOptional) {
      const changed = visit(field.def.innerType, value, path, true);
      // What names a service is about that service.
      return changed === gone && fieldNotes.get(field.def.innerType)?.control !== "service" ? undefined : changed;
    }
    if (isUnion(field)) return visit(optionFor(field, value), value, path, canGo);
    if (field instanceof z.ZodMiniArray && Array.isArray(value)) {
      const items = value.map((item, index) => visit(field.def.element, item, [...path, index], true));
      const left = items.filter((item) => item !== gone);
      return canGo && left.length < items.length && left.length < boundsOf(field).min ? gone : left;
    }
    if (field instanceof z.ZodMiniObject) {
      const entries = Object.entries(value as object).map(([key, item]) => [
        key,
        visit(field.shape[key] ?? z.never(), item, [...path, key], canGo),
      ]);
      return entries.some(([, item]) => item === gone) ? gone : Object.fromEntries(entries);
    }
    if (typeof value !== "string") return value;
    return change(value, { path, control: fieldNotes.get(field)?.control }) ?? (canGo ? gone : value);
  }
  return visit(schema, data, [], false) as Data;
}
