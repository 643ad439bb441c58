// The folder of .eml files that stands in for a mail server. A file's name holds its time and its owner's id.
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import PostalMime from "postal-mime";
import type { SavedMail, SavedMailSummary } from "~/api/diagnostics";

const mailName = /^[\w-]+\.eml$/;

function folderOf(dataDir: string): string {
  return join(dataDir, "mail");
}

async function fileNames(dataDir: string): Promise<string[]> {
  return existsSync(folderOf(dataDir)) ? readdir(folderOf(dataDir)) : [];
}

/** Saving a message again replaces its file. Answers with the file's name. */
export async function saveMail(
  dataDir: string,
  { id, ownerId, createdAt }: Record<"id" | "ownerId" | "createdAt", string>,
  message: Buffer,
): Promise<string> {
  const name = `${createdAt.replace(/[:.]/g, "-")}_${ownerId}_${id.slice(0, 8)}.eml`;
  const path = join(folderOf(dataDir), name);
  await mkdir(folderOf(dataDir), { recursive: true, mode: 0o700 });
  await writeFile(`${path}.part`, message, { mode: 0o600, flush: true });
  await rename(`${path}.part`, path);
  return name;
}

export async function readSavedMail(dataDir: string, name: string): Promise<SavedMail | undefined> {
  const path = join(folderOf(dataDir), name);
  if (!mailName.test(name) || !existsSync(path)) return undefined;
  const { date = "", to = [], subject = "", text = "" } = await PostalMime.parse(await readFile(path));
  return { name, savedAt: date, to: to.map(({ address }) => address).join(", "), subject, text };
}

export async function latestSavedMail(dataDir: string): Promise<SavedMailSummary[]> {
  const latest = (await fileNames(dataDir))
    .filter((name) => mailName.test(name))
    .sort()
    .slice(-50)
    .reverse();
  const mails = await Promise.all(latest.map((name) => readSavedMail(dataDir, name)));
  return mails.filter((mail) => mail !== undefined).map(({ text: _text, ...summary }) => summary);
}

export async function eraseSavedMail(dataDir: string, ownerIds: string[]): Promise<void> {
  if (ownerIds.length === 0) return;
  const owners = new Set<string | undefined>(ownerIds);
  for (const name of await fileNames(dataDir)) {
    if (owners.has(name.split("_")[1])) await rm(join(folderOf(dataDir), name), { force: true });
  }
}
