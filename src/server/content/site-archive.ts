// All that the owner has written and uploaded, as one ZIP that is made as it is sent.
import { Readable } from "node:stream";
import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { stringify } from "yaml";
import { articlePrefix } from "~/site/articles/parse-article";
import { formPrefix } from "~/site/forms";
import { isPage } from "~/site/naming";
import type { Context } from "../context";
import { fileIdOf as downloadFileId } from "../downloads/read-downloads";
import { openFile } from "../files/file-store";
import { fileIdOf as pictureFileId } from "../pictures/picture-files";
import { isUnpublished } from "./live-site";
import { readRevision, workingDocuments } from "./read-documents";

type Entry = [name: string, content: string | AsyncIterable<Buffer>];

const readMe = `articles/       Markdown. Website > Articles > Import reads these back.
pages/, forms/  JSON.
site/           The company's details, menus, mail and redirects, as JSON.
drafts/         The same folders, for whatever is not published.
pictures/       "picture:ID" and "/pictures/ID" in a text mean pictures/ID.webp. pictures.json describes each.
files/          The documents that visitors can download.
`;

const json = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;

function documentEntry(id: string, data: Record<string, unknown>, isDraft: boolean): Entry {
  const drafts = isDraft ? "drafts/" : "";
  if (!id.startsWith(articlePrefix)) {
    const folder = isPage(id) ? "pages" : id.startsWith(formPrefix) ? "forms" : "site";
    return [`${drafts}${folder}/${id}.json`, json(data)];
  }
  const { body = "", ...fields } = data;
  const frontMatter = stringify(
    { ...fields, ...(isDraft && { draft: true }) },
    { lineWidth: 0, aliasDuplicateObjects: false },
  );
  return [`${drafts}articles/${id.slice(articlePrefix.length)}.md`, `---\n${frontMatter}---\n\n${body}\n`];
}

async function* entriesOf(context: Context): AsyncGenerator<Entry> {
  const { db, content } = context;
  await content.refresh();
  const { site, addresses } = content.edition;
  yield ["README.txt", readMe];
  for (const { id, row, data } of await workingDocuments(context)) {
    const revision = row?.published_id ?? (content.isShipped(id) && "shipped");
    const isPublished = revision && !isUnpublished(id, row);
    if (isPublished) yield documentEntry(id, row?.draft ? await readRevision(db, content, id, revision) : data, false);
    if (!isPublished || row?.draft) yield documentEntry(id, data, true);
  }
  yield ["site/redirects.json", json(addresses.redirects)];
  yield ["pictures/pictures.json", json(site.pictures)];
  const files = [
    ...Object.keys(site.pictures).map((id) => [`pictures/${id}.webp`, pictureFileId(id)] as const),
    ...Object.values(site.downloads).map(({ name, hash }) => [`files/${name}`, downloadFileId(name, hash)] as const),
  ];
  for (const [name, id] of files) {
    const file = await openFile(db, id);
    if (file) yield [name, file.stream];
  }
}

async function* zipped(entries: AsyncIterable<Entry>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for await (const [name, content] of entries) {
    const isText = typeof content === "string";
    const file = isText ? new ZipDeflate(name) : new ZipPassThrough(name);
    zip.add(file);
    for await (const chunk of isText ? [Buffer.from(content)] : content) {
      file.push(chunk);
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

export function siteArchive(context: Context): Readable {
  return Readable.from(zipped(entriesOf(context)), { objectMode: false });
}
