import { useQuery } from "@tanstack/react-query";
import { filesOfPages } from "~/site/links";
import { paths } from "~/site/paths";
import { filesQuery } from "./files/queries";
import { documentsQuery } from "./queries";

export type Target = [path: string, title: string];

export function usePages(): Target[] {
  const { data = [] } = useQuery({ ...documentsQuery, refetchOnMount: false });
  return data.flatMap(({ path, title }) => (path && path !== "/not-found" ? [[path, title] as Target] : []));
}

const madeFiles: Target[] = [
  [paths.capabilityDocument, "Capability statement (Word file)"],
  [paths.printableQuoteForm, "Printable quote form"],
];

/** All that a link can lead to on this site: pages, then files. */
export function useLinkTargets(): Target[] {
  const { data: documents = [] } = useQuery({ ...documentsQuery, refetchOnMount: false });
  const { data: files = [] } = useQuery({ ...filesQuery, refetchOnMount: false });
  return [
    ...usePages().sort(([, a], [, b]) => a.localeCompare(b)),
    ...madeFiles.filter(([path]) => documents.some(({ id, live }) => live && id === filesOfPages[path])),
    ...files.map(({ url, name }): Target => [url, name]),
  ];
}
