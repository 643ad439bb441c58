import { useQuery } from "@tanstack/react-query";
import type { DocumentEntry } from "~/api/content";
import { filesOfPages } from "~/site/links";
import { paths } from "~/site/paths";
import { documentsQuery, filesQuery } from "./queries";

export type Target = [path: string, title: string];

export const byTitle = ([, a]: Target, [, b]: Target): number => a.localeCompare(b);

/** As the editor loaded them when it opened, so that no field asks again. */
export function useDocuments(): DocumentEntry[] {
  return useQuery({ ...documentsQuery, refetchOnMount: false }).data ?? [];
}

export function pagesOf(documents: DocumentEntry[]): Target[] {
  return documents.flatMap(({ path, title }): Target[] => (path && path !== "/not-found" ? [[path, title]] : []));
}

const madeFiles: Target[] = [
  [paths.capabilityDocument, "Capability statement (Word file)"],
  [paths.printableQuoteForm, "Printable quote form"],
];

/** All that a link can lead to on this site: pages, then files. */
export function useLinkTargets(): Target[] {
  const documents = useDocuments();
  const { data: files = [] } = useQuery({ ...filesQuery, refetchOnMount: false });
  return [
    ...pagesOf(documents).sort(byTitle),
    ...madeFiles.filter(([path]) => documents.some(({ id, live }) => live && id === filesOfPages[path])),
    ...files.map(({ url, name }): Target => [url, name]),
  ];
}
