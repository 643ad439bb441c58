// An .xlsx file is a zip of XML parts. They are read as streams, since the readers at hand unpack it all into memory.
import { posix } from "node:path";
import { SaxesParser } from "saxes";
import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";
import { limits } from "~/domain/limits";
import { Problem } from "../../http/problem";
import { mostColumns } from "./headings";
import { longestRow, type Row, type Sheet, tooWide } from "./sheet";

const most = { parts: 5000, unpackedBytes: 5 * limits.importBytes, depth: 40, sheets: 50, styles: 100_000 };
/** The formats that Excel has built in for days and times. */
const dateFormats = ["14", "15", "16", "17", "22"];
const tooLarge = (): Problem => new Problem(413, "The workbook is too large once unpacked, so please split it.");
const unreadable = (): Problem =>
  new Problem(400, "The file is damaged, or is not an Excel workbook. Save it again as .xlsx or CSV.");

/** An element as it ends. Its text is that of the values and texts inside it. */
interface Element {
  name: string;
  parent: string | undefined;
  attributes: Record<string, string>;
  text: string;
}

/** The elements of a part, a piece at a time. The zip reader holds a part to the size that it declares. */
async function* elementsOf(zip: ZipFile, part: Entry | undefined): AsyncGenerator<Element[]> {
  if (!part) return;
  const open: Element[] = [];
  const ended: Element[] = [];
  let sinceTag = 0;
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    sinceTag = 0;
    if (open.push({ name: name.replace(/.*:/, ""), parent: open.at(-1)?.name, attributes, text: "" }) > most.depth)
      throw unreadable();
  });
  function addText(text: string): void {
    const holder = open.findLast(({ name }) => name === "c" || name === "si");
    const { name, parent } = open.at(-1) ?? {};
    if (!holder || (name !== "v" && name !== "t") || parent === "rPh") return;
    holder.text += text.replace(/_x([\dA-F]{4})_/g, (_escape, code) => String.fromCharCode(Number.parseInt(code, 16)));
    if (holder.text.length > longestRow) throw tooLarge();
  }
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => ended.push(...open.splice(-1)));
  try {
    const decoder = new TextDecoder();
    for await (const piece of await zip.openReadStreamPromise(part)) {
      sinceTag += piece.length;
      if (sinceTag > longestRow) throw tooLarge();
      parser.write(decoder.decode(piece, { stream: true }));
      yield ended.splice(0);
    }
    parser.close();
  } catch (error) {
    throw error instanceof Problem ? error : unreadable();
  }
}

async function unzip(bytes: Uint8Array): Promise<(path: string) => AsyncGenerator<Element[]>> {
  const parts = new Map<string, Entry>();
  let unpacked = 0;
  try {
    const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    if (zip.entryCount > most.parts) throw tooLarge();
    for await (const entry of zip.eachEntry()) {
      parts.set(entry.fileName.toLowerCase(), entry);
      unpacked += entry.uncompressedSize;
    }
    // The texts that cells share are the one part that is held whole.
    const shared = parts.get("xl/sharedstrings.xml")?.uncompressedSize ?? 0;
    if (unpacked > most.unpackedBytes || shared > limits.importBytes) throw tooLarge();
    if (!parts.has("xl/workbook.xml")) throw unreadable();
    return (path) => elementsOf(zip, parts.get(path.toLowerCase()));
  } catch (error) {
    throw error instanceof Problem ? error : unreadable();
  }
}

/** The sheets that Excel shows, with each cell as text. */
export async function sheetsOfWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const read = await unzip(bytes);
  async function each(path: string, visit: (element: Element) => void): Promise<void> {
    for await (const elements of read(path)) elements.forEach(visit);
  }

  const paths = new Map<string | undefined, string>();
  await each("xl/_rels/workbook.xml.rels", ({ attributes: { Id, Type, Target = "" } }) => {
    if (Type?.endsWith("/worksheet") && paths.size < most.parts) paths.set(Id, posix.resolve("/xl", Target).slice(1));
  });
  const names = new Map<string, string>();
  let dayZero = Date.UTC(1899, 11, 30);
  await each("xl/workbook.xml", ({ name, attributes }) => {
    if (/^(1|true)$/.test(attributes.date1904 ?? "")) dayZero = Date.UTC(1904, 0, 1);
    const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1]);
    if (name === "sheet" && path && !/hidden/i.test(attributes.state ?? ""))
      names.set(path, attributes.name?.slice(0, limits.nameLength) ?? "");
  });
  const dated = new Set(dateFormats);
  const showsDate: boolean[] = [];
  await each("xl/styles.xml", ({ parent, attributes: { numFmtId = "", formatCode = "" } }) => {
    if (parent === "numFmts" && /[dy]/i.test(formatCode.slice(0, 255).replace(/"[^"]*"|\[[^\]]*]|\\./g, "")))
      dated.add(numFmtId);
    if (parent === "cellXfs") showsDate.push(dated.has(numFmtId));
    if (dated.size + showsDate.length > most.styles) throw tooLarge();
  });
  const shared: string[] = [];
  await each("xl/sharedStrings.xml", ({ name, text }) => name === "si" && shared.push(text));

  function textOf({ attributes: { t: type = "n", s: style = "0" }, text }: Element): string {
    if (!text) return "";
    if (type === "s") return shared[Number(text)] ?? "";
    if (type === "b") return text === "1" ? "TRUE" : "FALSE";
    if (type !== "n") return text;
    // Excel shows 15 digits, and stores the noise beyond them.
    const number = Number(Number(text).toPrecision(15));
    const instant = showsDate[Number(style)] && new Date(dayZero + Math.round(number * 86_400) * 1000).toJSON();
    return instant ? instant.slice(0, 19).replace("T", " ").replace(" 00:00:00", "") : String(number);
  }

  async function* rowsOf(path: string): AsyncGenerator<Row> {
    let cells: string[] = [];
    let row = 0;
    let column = 0;
    let characters = 0;
    for await (const elements of read(path))
      for (const element of elements) {
        const { name, attributes } = element;
        if (name === "c") {
          const letters = [...(/^[A-Z]{1,3}/.exec(attributes.r ?? "")?.[0] ?? "")];
          column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) || column + 1;
          const text = textOf(element);
          // One shared text can stand in every cell.
          characters += text.length;
          if (characters > limits.importBytes) throw tooLarge();
          if (text && column > mostColumns) throw tooWide(Number(attributes.r?.slice(letters.length)) || row + 1);
          if (text) cells[column - 1] = text.replace(/\r\n?/g, "\n").trim();
        } else if (name === "row") {
          row = Number(attributes.r) || row + 1;
          if (cells.some(Boolean)) yield { row, cells: Array.from(cells, (cell) => cell ?? "") };
          cells = [];
          column = 0;
        }
      }
  }
  if (names.size > most.sheets) throw tooLarge();
  return [...names].map(([path, name]) => ({ name, rows: () => rowsOf(path) }));
}
