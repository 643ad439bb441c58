import { byteOrderMark, csvRecords } from "~/domain/csv";
import { limits } from "~/domain/limits";
import { fetchPage, firstPageUrl, type ListRequest, type Page } from "../data/list-pages";
import { sortableTime } from "../office-time";
import { Sheet, type SheetCell } from "./sheet";

export interface CsvFormat<Item> {
  /** The file's name, before the date. */
  name: string;
  cellsOf(item: Item): SheetCell[];
}

const downloadStartMs = 60_000;

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadStartMs);
}

/** Downloads all that matches as one file, unless nothing does. Resolves to the number of rows. */
export async function exportCsv<Item>(
  list: ListRequest,
  { name, cellsOf }: CsvFormat<Item>,
  onProgress: (percent: number) => void,
): Promise<number> {
  // Each page becomes a Blob at once, which the browser may keep on disk: only one page is ever held as objects.
  const pages: Blob[] = [];
  const sheet = new Sheet();
  let count = 0;
  let url: string | undefined = firstPageUrl(list, limits.pageSize);
  while (url) {
    const page: Page<Item> = await fetchPage(url);
    const rows = page.items.map((item) => sheet.rowOf(cellsOf(item)));
    pages.push(new Blob([JSON.stringify(rows)]));
    count += rows.length;
    onProgress(Math.floor((100 * count) / Math.max(page.total, count, 1)));
    url = page.nextUrl;
  }
  const parts: BlobPart[] = [byteOrderMark, csvRecords([sheet.headings])];
  for (const page of pages) parts.push(new Blob([csvRecords(sheet.padded(JSON.parse(await page.text())))]));
  const [today] = sortableTime(Date.now()).split(" ");
  if (count > 0) download(new Blob(parts, { type: "text/csv;charset=utf-8" }), `${name}-${today}.csv`);
  return count;
}
