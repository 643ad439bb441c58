import PostalMime, { type Attachment } from "postal-mime";
import { cleanText } from "~/domain/leads/plain-text";
import { foldQuotes } from "./fold-quotes";
import { htmlText } from "./html-text";

const mostCharacters = 100_000;
/** A picture in the text that is smaller than this is a signature's logo, and no screenshot. */
const logoBytes = 15 * 1024;

export interface MailContent {
  text: string;
  quoted: string;
  files: { name: string; content: Buffer }[];
  /** A calendar's "Accepted" or "Tentative", to which nobody has added a word. */
  onlyAccepts?: boolean;
}

const bytesOf = ({ content }: Attachment): Buffer => Buffer.from(content as ArrayBuffer);
const shortened = (text: string): string =>
  text.length > mostCharacters ? `${cleanText(text.slice(0, mostCharacters))}\n[The rest is in the mailbox.]` : text;

/** Some releases of Node read Windows-1252 as Latin-1 unless it is streamed, and so lose Outlook's quotes and dashes. */
function withWindowsSigns(text: string): string {
  const decoder = new TextDecoder("windows-1252");
  return text.replace(/[\u0080-\u009f]/g, (sign) => decoder.decode(Buffer.from(sign, "latin1"), { stream: true }));
}

/** RFC 5546. Outlook and Google put what the guest typed in a comment, and their own words in the mail's text. */
function onlyAccepts(file: Attachment): boolean {
  const lines =
    file.mimeType === "text/calendar"
      ? bytesOf(file)
          .toString()
          .replace(/\r?\n[ \t]/g, "")
      : "";
  return (
    /^METHOD:REPLY/im.test(lines) &&
    /^ATTENDEE.*;PARTSTAT=(ACCEPTED|TENTATIVE)/im.test(lines) &&
    !/^COMMENT[^:\n]*:(\\n| )*[^\s\\]|X-RESPONSE-COMMENT="?[^";:]/im.test(lines)
  );
}

export async function mailContent(source: Buffer): Promise<MailContent> {
  const mail = await PostalMime.parse(source, { rfc822Attachments: true });
  const { text, quoted } = foldQuotes(cleanText(withWindowsSigns(mail.text?.trim() || htmlText(mail.html ?? ""))));
  const files = mail.attachments
    .filter((file) => !(file.related && file.mimeType.startsWith("image/") && bytesOf(file).length < logoBytes))
    .map((file) => ({
      name:
        withWindowsSigns(file.filename ?? "") ||
        `file.${file.mimeType.split("/")[1]?.replace("rfc822", "eml").replace("calendar", "ics")}`,
      content: bytesOf(file),
    }));
  return { text: shortened(text), quoted: shortened(quoted), files, onlyAccepts: mail.attachments.some(onlyAccepts) };
}

export interface Bounce {
  /** Those that the server has given up on. A delay is no bounce. */
  failed: string[];
  /** Of the mail that came back. */
  ids: string;
  subject: string;
}

/** RFC 3464. */
export async function mailBounce(source: Buffer): Promise<Bounce> {
  const { attachments } = await PostalMime.parse(source, { rfc822Attachments: true });
  const part = (type: RegExp): string =>
    attachments.flatMap((file) => (type.test(file.mimeType) ? bytesOf(file).toString() : [])).join("");
  const failed = part(/delivery-status$/)
    .split(/\r?\n\r?\n/)
    .filter((fields) => /^Action:\s*failed/im.test(fields))
    .flatMap((fields) => [...fields.matchAll(/^(?:Final|Original)-Recipient:[^;\n]*;\s*<?([^\s>]+)/gim)])
    .map(([, address]) => String(address));
  const returned = await PostalMime.parse(part(/^(message|text)\/(rfc822|global)(-headers)?$/));
  return { failed, ids: returned.messageId ?? "", subject: returned.subject ?? "" };
}
