import { subtle } from "node:crypto";
import { readFile } from "node:fs/promises";
import { limits } from "~/domain/limits";
import { slugify } from "~/domain/slugify";
import { type DownloadType, extensionOf } from "~/site/downloads";
import { fieldProblem } from "../http/problem";

export interface Upload {
  name: string;
  hash: string;
  /** Of the temporary file. */
  path: string;
}

/** An Office file is a ZIP, which lists the names of its parts as they are. */
const mainParts: Record<Exclude<DownloadType, "pdf">, string> = {
  docx: "word/document",
  xlsx: "xl/workbook",
  pptx: "ppt/presentation",
};

function problemWith(type: string, bytes: Buffer): string | undefined {
  if (bytes.length === 0) return "This file is empty.";
  if (type === "pdf")
    return bytes.subarray(0, 1024).includes("%PDF-")
      ? undefined
      : "This file is named as a PDF, but is not one. Export it again.";
  if (!Object.hasOwn(mainParts, type))
    return /^(doc|xls|ppt)[mb]?$/.test(type)
      ? `A .${type} file can hold macros. Save it as .${type.slice(0, 3)}x or as a PDF, and upload that.`
      : "Choose a PDF, Word (.docx), Excel (.xlsx) or PowerPoint (.pptx) file.";
  if (bytes.toString("latin1", 0, 2) !== "PK" || !bytes.includes(mainParts[type as keyof typeof mainParts]))
    return `This file has a password, or is not really a .${type} file. Save it again without a password.`;
  return bytes.includes("vbaProject.bin") ? "This file holds macros. Save it without them, or as a PDF." : undefined;
}

/** Checks that a file is what its name says, and makes that name fit for an address. */
export async function readUpload(file: { filename: string; filepath: string }): Promise<Upload> {
  const type = extensionOf(file.filename);
  const bytes = await readFile(file.filepath);
  const problem = problemWith(type, bytes);
  if (problem) throw fieldProblem(400, "file", problem);
  const stem = slugify(file.filename.slice(0, -type.length).slice(0, limits.slugLength)) || "file";
  const hash = Buffer.from(await subtle.digest("SHA-256", bytes)).toString("hex", 0, 10);
  return { name: `${stem}.${type}`, hash, path: file.filepath };
}
