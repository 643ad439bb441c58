import type { Subscriber } from "~/api/desk";
import { byteOrderMark, csvRecords } from "~/domain/csv";
import { limits } from "~/domain/limits";
import { download } from "../data/download";
import { fetchPage, firstPageUrl, type ListRequest, type Page } from "../data/list-pages";
import { answerCellsOf, everyCellOf, formCellsOf } from "../leads/full-export";
import { sortableTime } from "../office-time";
import { Sheet, type SheetCell } from "./sheet";

const cellsBy = {
  answers: answerCellsOf,
  form: formCellsOf,
  everything: everyCellOf,
  subscribers: ({ email, confirmedAt, unsubscribeUrl }: Subscriber): SheetCell[] => [
    { label: "Email", value: email },
    { label: "Confirmed", value: sortableTime(confirmedAt) },
    { label: "Unsubscribe Link", value: unsubscribeUrl },
  ],
};
export type Columns = keyof typeof cellsBy;

/** Downloads all that matches as one file, unless nothing does. Resolves to the number of rows. */
export async function exportCsv(
  list: ListRequest,
  name: string,
  columns: Columns,
  onProgress: (percent: number) => void,
): Promise<number> {
  // Each page becomes a Blob at once, which the browser may keep on disk: only one page is ever held as objects.
  const pages: Blob[] = [];
  const sheet = new Sheet();
  let count = 0;
  let url: string | undefined = firstPageUrl(list, limits.pageSize);
  while (url) {
    const page: Page<never> = await fetchPage(url);
    const rows = page.items.map((item) => sheet.rowOf(cellsBy[columns](item)));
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
