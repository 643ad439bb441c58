import * as z from "zod/mini";
import { fieldLabel } from "~/site/field-label";
import { schemaFor } from "~/site/schema-for";
import { call } from "../data/call";
import { editorAt } from "../website/queries";
import type { Finding } from "./places";

/** A document that holds for the whole site is a setting, and so is each of its fields. */
export async function documentFindings(): Promise<{ pages: Finding[]; settings: Finding[] }> {
  const pages: Finding[] = [];
  const settings: Finding[] = [];
  for (const { id, title, path, live } of await call("GET /api/admin/content")) {
    if (id.includes(".")) {
      pages.push({ title, detail: path ?? (live ? "" : "Not published"), place: editorAt(id) });
      continue;
    }
    const schema = schemaFor(id);
    settings.push({ title, detail: "Website", place: editorAt(id) });
    for (const field of schema instanceof z.ZodMiniObject ? Object.keys(schema.shape) : [])
      settings.push({ title: fieldLabel(id, field), detail: title, words: field, place: editorAt(id, field) });
  }
  return { pages, settings };
}
