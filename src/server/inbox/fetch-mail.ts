// Headers first, so that the text of other people's mail is never fetched. Every fetch is a PEEK.
import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import type { FetchMessageObject, ImapFlow, MessageStructureObject } from "imapflow";
import { cleanText, emailKey } from "~/domain/leads/plain-text";
import { limits } from "~/domain/limits";
import type { MailContent, Workshop } from "~/workshop/for-server";
import type { Mailbox } from "../config/readers";
import { second } from "../time";

const mostMailBytes = 35 * 1024 * 1024;
const mostTextBytes = 1024 * 1024;

export interface Heading {
  uid: number;
  /** The same for every copy of one mail, in any mailbox. */
  key: string;
  headerId?: string;
  /** The Message-IDs that it answers, the nearest first. */
  answers: string[];
  from: Mailbox;
  to: string[];
  subject: string;
  writtenAt: number;
  at: string;
  bytes: number;
  kind: "written" | "automatic" | "report";
}

// RFC 3834, and what programs wrote before it.
const automatic =
  /^(auto-submitted:(?!\s*no\b)|x-auto(reply|respond):|precedence:\s*(auto[_-]reply|bulk|junk)|return-path:\s*<>|content-type:\s*multipart\/report)/im;
const report = /^content-type:\s*multipart\/report.*delivery-status/im;
const headers = "references auto-submitted x-autoreply x-autorespond precedence return-path content-type".split(" ");

export const idsIn = (text = ""): string[] => cleanText(text).match(/<[^<>\s]{1,300}>/g) ?? [];
const oneLine = (text = ""): string => cleanText(text.slice(0, 500).replace(/[\s\p{Cf}]+/gu, " "));

/** The server names a second. Its end is taken, so that an answer never sorts before what it answers. */
export function arrivalOf({ internalDate = "" }: FetchMessageObject): string {
  return new Date(Math.min(Date.now(), new Date(internalDate).getTime() + second - 1 || Infinity)).toISOString();
}

export async function fetchHeading(client: ImapFlow, uid: number): Promise<Heading | undefined> {
  const query = { envelope: true, internalDate: true, size: true, headers };
  const mail = await client.fetchOne(String(uid), query, { uid: true });
  if (!mail) return undefined;
  const { messageId, inReplyTo, from: [sender] = [], to = [], cc = [], subject, date = "" } = mail.envelope ?? {};
  const fields = String(mail.headers).replace(/\r?\n[ \t]/g, " ");
  const from = { name: oneLine(sender?.name).slice(0, limits.nameLength), address: emailKey(oneLine(sender?.address)) };
  const [headerId] = idsIn(messageId);
  const writtenAt = new Date(date).getTime();
  return {
    uid,
    key: createHash("sha256")
      .update(JSON.stringify([from.address, writtenAt, headerId ?? [subject, mail.size]]))
      .digest("hex"),
    headerId,
    answers: [...idsIn(inReplyTo), ...idsIn(/^references:.*/im.exec(fields)?.[0]).toReversed()].slice(0, 100),
    from,
    to: [...to, ...cc].slice(0, 50).flatMap(({ address }) => emailKey(oneLine(address)) || []),
    subject: oneLine(subject),
    writtenAt,
    at: arrivalOf(mail),
    bytes: mail.size ?? 0,
    kind: report.test(fields) ? "report" : automatic.test(fields) ? "automatic" : "written",
  };
}

export async function fetchSource(client: ImapFlow, uid: number, maxLength = mostMailBytes): Promise<Buffer> {
  const { source } = (await client.fetchOne(String(uid), { source: { maxLength } }, { uid: true })) || {};
  if (!source) throw new Error("The mailbox did not hand over a mail.");
  return source;
}

export type Content = MailContent & { filesNotKept: string[] };

export const unreadable: Content = {
  text: "[This mail could not be read here. Open it in the mailbox.]",
  quoted: "",
  files: [],
  filesNotKept: [],
};

const leavesOf = (part: MessageStructureObject): MessageStructureObject[] =>
  part.type.startsWith("multipart/") ? (part.childNodes ?? []).flatMap(leavesOf) : [part];
const nameOf = (part: MessageStructureObject): string | undefined =>
  part.dispositionParameters?.filename ?? part.parameters?.name;

/** A mail of its text alone, and the names of its files. */
async function fetchWithoutFiles(client: ImapFlow, uid: number): Promise<{ source: Buffer; names: string[] }> {
  const { bodyStructure } = (await client.fetchOne(String(uid), { bodyStructure: true }, { uid: true })) || {};
  const parts = bodyStructure ? leavesOf(bodyStructure) : [];
  const [text] = ["text/plain", "text/html"].flatMap((type) =>
    parts.filter((part) => part.type === type && !nameOf(part)),
  );
  const body = text && (await client.download(String(uid), text.part ?? "1", { uid: true, maxBytes: mostTextBytes }));
  const head = Buffer.from(`Content-Type: ${text?.type ?? "text/plain"}; charset=utf-8\r\n\r\n`);
  return {
    source: body?.content ? Buffer.concat([head, await buffer(body.content)]) : head,
    names: parts.flatMap((part) => nameOf(part) ?? []),
  };
}

export async function fetchContent(workshop: Workshop, client: ImapFlow, { uid, bytes }: Heading): Promise<Content> {
  const { source, names } =
    bytes > mostMailBytes
      ? await fetchWithoutFiles(client, uid)
      : { source: await fetchSource(client, uid), names: [] };
  try {
    return { ...(await workshop.make("mailContent", source)), filesNotKept: names };
  } catch (error) {
    if (workshop.closed) throw error;
    return unreadable;
  }
}
