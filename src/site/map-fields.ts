import * as z from "zod/mini";
import { boundsOf, optionFor, type Schema } from "./field-kinds";
import { type Control, fieldNotes, isUnion } from "./fields";
import type { FieldPath } from "./mistakes";

export interface FieldPlace {
  path: FieldPath;
  control: Control | undefined;
}

type Change = (text: string, place: FieldPlace) => string | undefined;
type Visit = (value: unknown, path: FieldPath, change: Change, canGo: boolean) => unknown;

const gone = Symbol();

/** Asking a schema what it is takes far longer than visiting its value, so each is asked once. */
const visits = new WeakMap<Schema, Visit>();

function visitOf(field: Schema): Visit {
  const visit = visits.get(field) ?? newVisit(field);
  visits.set(field, visit);
  return visit;
}

function newVisit(field: Schema): Visit {
  if (field instanceof z.ZodMiniOptional) {
    const visit = visitOf(field.def.innerType);
    // What names a service is about that service.
    const whenGone = fieldNotes.get(field.def.innerType)?.control === "service" ? gone : undefined;
    return (value, path, change) => {
      const changed = visit(value, path, change, true);
      return changed === gone ? whenGone : changed;
    };
  }
  if (isUnion(field)) return (value, ...rest) => visitOf(optionFor(field, value))(value, ...rest);
  if (field instanceof z.ZodMiniArray) {
    const [visit, { min }] = [visitOf(field.def.element), boundsOf(field)];
    return (value, path, change, canGo) => {
      if (!Array.isArray(value)) return value;
      const items = value.map((item, index) => visit(item, [...path, index], change, true));
      const left = items.filter((item) => item !== gone);
      return canGo && left.length < items.length && left.length < min ? gone : left;
    };
  }
  if (field instanceof z.ZodMiniObject) {
    const byKey = new Map(Object.entries<Schema>(field.shape).map(([key, inner]) => [key, visitOf(inner)]));
    return (value, path, change, canGo) => {
      if (value == null) return value;
      const copy: Record<string, unknown> = { ...value };
      for (const key in copy) copy[key] = (byKey.get(key) ?? unknownField)(copy[key], [...path, key], change, canGo);
      return Object.values(copy).includes(gone) ? gone : copy;
    };
  }
  const control = fieldNotes.get(field)?.control;
  return (value, path, change, canGo) =>
    typeof value === "string" ? (change(value, { path, control }) ?? (canGo ? gone : value)) : value;
}

const unknownField = newVisit(z.never());

/**
 * A copy of the data, with each text in it passed through `change`, which is told what kind of field it is in.
 * A text that becomes nothing takes with it whatever cannot do without it, up to a list's entry or an optional field.
 */
export function mapFields<Data>(schema: Schema, data: Data, change: Change): Data {
  return visitOf(schema)(data, [], change, false) as Data;
}
