// A form's or a reply's files on their way in. They wait on disk, so that a slow sender holds neither memory nor a transaction.
import { randomUUID } from "node:crypto";
import { type FileHandle, mkdir, open, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Multipart, MultipartFile } from "@fastify/multipart";
import { isNamedAsProgram, programReason, safeFileName } from "~/domain/leads/attachments";
import { limits } from "~/domain/limits";
import { byteSize } from "~/domain/wording";
import { fieldProblem, Problem } from "../../http/problem";

const pieceBytes = 256 * 1024;

export interface Upload {
  name: string;
  bytes: number;
  /** Absent if the disk would not take it. */
  file?: FileHandle;
}

const refusal = (status: number, detail: string): Problem => fieldProblem(status, "files", detail);

/** The file is deleted at once and lives on through its handle, so a crash leaves nothing of it behind. */
async function scratchFile(folder: string): Promise<FileHandle> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, `upload-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await rm(path);
  return file;
}

/** Every piece is a view of one buffer, and good only until the next is asked for. */
export async function* piecesOf(file: FileHandle): AsyncGenerator<Buffer> {
  const buffer = Buffer.alloc(pieceBytes);
  for (let position = 0; ; ) {
    const { bytesRead } = await file.read({ buffer, position });
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/** How a program begins on Windows, Linux and macOS. A text may begin with "MZ" too, but has no zeros. */
const programStart = /^(4d5a(..)*?00|7f454c46|c[ef]faedfe|cafebabe)/;

/** With no ending to choose another program, "#!" makes a file a script. */
async function holdsProgram(name: string, file: FileHandle): Promise<boolean> {
  const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(64), position: 0 });
  const start = buffer.toString("hex", 0, bytesRead);
  return programStart.test(start) || (start.startsWith("2321") && !name.includes("."));
}

export class Uploads {
  readonly received: Upload[] = [];
  private bytes = 0;

  constructor(private readonly mostBytes: number = limits.leadFileBytes) {}

  async receive(parts: AsyncIterable<Multipart>, folder: string): Promise<void> {
    try {
      for await (const part of parts) {
        if (part.fieldname !== "files" || (part.type === "field" && part.value !== ""))
          throw refusal(400, "After its first part, a form may hold only files, in parts named files.");
        if (part.type === "file") await this.take(part, folder);
      }
    } catch (error) {
      throw error instanceof Problem
        ? error
        : refusal(400, "The files did not arrive whole, so please send the form again.");
    }
  }

  async discard(): Promise<void> {
    for (const { file } of this.received) await file?.close();
  }

  private async take(part: MultipartFile, folder: string): Promise<void> {
    const name = safeFileName(part.filename ?? "");
    const upload: Upload = { name: name || "file", bytes: 0 };
    const program = refusal(400, `“${upload.name}” ${programReason}.`);
    if (isNamedAsProgram(name)) throw program;
    if (this.received.length === limits.leadFiles)
      throw refusal(413, `“${upload.name}” is one file too many. Please send at most ${limits.leadFiles}.`);

    // A full disk costs the file, and never the lead.
    upload.file = await scratchFile(folder).catch(() => undefined);
    this.received.push(upload);
    for await (const piece of part.file) {
      upload.bytes += piece.length;
      this.bytes += piece.length;
      if (this.bytes > this.mostBytes)
        throw refusal(
          413,
          `With “${upload.name}” the files come to more than ${byteSize(this.mostBytes)}. Please leave it out.`,
        );
      await upload.file?.appendFile(piece).catch(async () => {
        await upload.file?.close();
        upload.file = undefined;
      });
    }
    // A file input that was left empty is sent as a part with no name and no bytes.
    if (upload.bytes === 0 && !name) return this.received.pop()?.file?.close();
    if (upload.bytes === 0) throw refusal(400, `“${upload.name}” is empty. Please leave it out.`);
    if (upload.file && (await holdsProgram(name, upload.file))) throw program;
  }
}
