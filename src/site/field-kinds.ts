// What the editor reads from a field's schema.

import * as z from "zod/mini";
import { type Control, fieldNotes, isUnion } from "./fields";
import { sceneNames } from "./scene-names";

export type Schema = z.core.$ZodType;

interface FieldKind {
  /** Without the wrappers that make it optional or give it a default. */
  schema: Schema;
  optional: boolean;
  control?: Control;
  label?: string;
}

export function kindOf(schema: Schema): FieldKind {
  const notes = fieldNotes.get(schema);
  const wraps = schema instanceof z.ZodMiniOptional || schema instanceof z.ZodMiniDefault;
  if (!wraps) return { schema, optional: false, ...notes };
  const inner = kindOf(schema.def.innerType);
  return { ...inner, ...notes, optional: inner.optional || schema instanceof z.ZodMiniOptional };
}

export function boundsOf(list: z.ZodMiniArray): { min: number; max: number } {
  const checks = (list.def.checks ?? []).map(
    ({ _zod }) => _zod.def as { minimum?: number; maximum?: number; length?: number },
  );
  return {
    min: Math.max(0, ...checks.map(({ minimum, length }) => minimum ?? length ?? 0)),
    max: Math.min(...checks.map(({ maximum, length }) => maximum ?? length ?? Infinity)),
  };
}

/** What a new field starts as. */
export function blankOf(schema: Schema): unknown {
  if (schema instanceof z.ZodMiniDefault) return schema.def.defaultValue;
  if (schema instanceof z.ZodMiniOptional) return undefined;
  if (schema instanceof z.ZodMiniObject)
    return Object.fromEntries(Object.entries<Schema>(schema.shape).map(([key, field]) => [key, blankOf(field)]));
  if (schema instanceof z.ZodMiniArray)
    return Array.from({ length: boundsOf(schema).min }, () => blankOf(schema.def.element));
  if (isUnion(schema)) return blankOf(schema.def.options[0] as Schema);
  if (kindOf(schema).control === "scene") return sceneNames[0];
  if (schema instanceof z.ZodMiniEnum) return Object.values(schema.def.entries)[0];
  if (schema instanceof z.ZodMiniLiteral) return schema.def.values[0];
  if (schema instanceof z.ZodMiniBoolean) return false;
  return schema instanceof z.ZodMiniNumber ? 0 : "";
}

/** The option of a union that a value is meant as, which holds also while the value is half typed. */
export function optionFor(union: z.ZodMiniUnion, value: unknown): Schema {
  const { discriminator } = union.def as { discriminator?: string };
  const fits = (option: Schema): boolean => {
    if (discriminator) return Boolean(option._zod.propValues?.[discriminator]?.has(Object(value)[discriminator]));
    if (option instanceof z.ZodMiniArray) return Array.isArray(value);
    if (!(option instanceof z.ZodMiniObject)) return typeof value !== "object";
    const entries = typeof value === "object" && !Array.isArray(value) ? Object.entries(value ?? {}) : [];
    return entries.length > 0 && entries.every(([key]) => key in option.shape);
  };
  return union.def.options.find(fits) ?? (union.def.options[0] as Schema);
}

/** Whether there is nothing in it for an owner to change. */
export function isHidden(field: Schema): boolean {
  const { schema, control } = kindOf(field);
  if (control) return control === "fixed";
  if (schema instanceof z.ZodMiniObject) return Object.values<Schema>(schema.shape).every(isHidden);
  return schema instanceof z.ZodMiniArray ? isHidden(schema.def.element) : schema instanceof z.ZodMiniLiteral;
}
