import type { UseQueryOptions } from "@tanstack/react-query";
import type { EditedDocument } from "~/api/content";
import { queryOf } from "../data/call";
import type { DeskLocation } from "../desk-location";

export const documentsQuery = { ...queryOf("GET /api/admin/content"), refetchOnMount: "always" } as const;
export const filesQuery = { ...queryOf("GET /api/admin/files"), refetchOnMount: "always" } as const;
export const picturesQuery = { ...queryOf("GET /api/admin/pictures"), refetchOnMount: "always" } as const;

/** Read afresh each time. Once a draft is made from it, the draft holds what is true. */
export function documentQuery(id: string): UseQueryOptions<EditedDocument> {
  return { ...queryOf("GET /api/admin/content/:id", { params: { id } }), gcTime: 0 };
}

/** Where a document opens in the editor, at a field if one is named. */
export function editorAt(doc: string, field?: string): DeskLocation {
  return { section: "website", doc, field };
}
