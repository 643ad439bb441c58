import * as z from "zod/mini";
import { sectionName } from "~/sections/section";
import { valueAt } from "./data-paths";
import { kindOf, optionFor, type Schema } from "./field-kinds";
import { isUnion } from "./fields";
import { plainName } from "./naming";
import { schemaFor } from "./schema-for";

/** What `key` can be within a field: several things, if the field has several kinds and no value tells which. */
function partsOf(field: Schema, value: unknown, key: string): Schema[] {
  const { schema } = kindOf(field);
  if (isUnion(schema)) {
    const options = value === undefined ? schema.def.options : [optionFor(schema, value)];
    return options.flatMap((option) => partsOf(option, value, key));
  }
  if (schema instanceof z.ZodMiniArray) return [schema.def.element];
  return schema instanceof z.ZodMiniObject && Object.hasOwn(schema.shape, key) ? [schema.shape[key] as Schema] : [];
}

/** The way to a document's field, in the words that label it in the editor. */
export function fieldLabel(id: string, field: string, data?: unknown): string {
  const schema = schemaFor(id);
  const path = field.split(".");
  let fields: Schema[] = schema ? [schema] : [];
  const names = path.map((key, depth) => {
    fields = fields.flatMap((outer) => partsOf(outer, valueAt(data, path.slice(0, depth)), key));
    const [label, another] = new Set(fields.map((part) => kindOf(part).label ?? plainName(key)));
    return label && !another && !/^\d+$/.test(key) ? label : plainName(key);
  });
  const section = path[0] === "sections" && path[1] && valueAt(data, path.slice(0, 2));
  if (section) names.splice(0, 2, sectionName(Object(section)));
  return names.join(" › ");
}
