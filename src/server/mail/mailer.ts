import { createTransport, type SendMailOptions } from "nodemailer";
import { emailKey } from "~/domain/leads/plain-text";
import type { Site } from "~/site/site";
import type { Config } from "../config/config";
import type { Failure } from "../outbox/outcome";
import { mailAddresses, messageIdOf } from "./addresses";
import { headerText, type Letter, letterHtml, letterText } from "./letter";
import { saveMail } from "./mailbox";
import { failureOf, type SmtpError } from "./smtp-failure";
import { smtpTransport } from "./smtp-transport";

interface Posting {
  /** Becomes the Message-ID, so that a mail repeated after a crash is recognized as the same one. */
  id: string;
  /** The lead or subscriber that it is erased with. */
  ownerId: string;
  createdAt: string;
  alreadyAccepted: string[];
  /** Ends the attempt early, where a person is waiting for its result. */
  signal?: AbortSignal;
}

type MailOutcome = { delivered: "sent" | "saved"; verdict: string } | Failure;

export interface Mailer {
  send(letter: Letter, posting: Posting): Promise<MailOutcome>;
  /** Connects and logs in without sending. */
  verify(): Promise<unknown>;
  close(): void;
}

type Envelope = { from: string; to: string[] };

function compose(
  letter: Letter,
  posting: Posting,
  config: Config,
  site: Site,
): SendMailOptions & { envelope: Envelope } {
  const { company } = site;
  const { id, createdAt, signal, alreadyAccepted } = posting;
  const { from } = mailAddresses(config, company);
  const { to, cc = [], replyTo, files, references } = letter;
  const waiting = [...to, ...cc].filter((address) => !alreadyAccepted.includes(emailKey(address)));
  return {
    envelope: { from: from.address, to: waiting },
    from,
    to: to.map((address) => ({ name: "", address })),
    cc: cc.map((address) => ({ name: "", address })),
    replyTo: replyTo && { ...replyTo, name: headerText(replyTo.name) },
    inReplyTo: references?.at(-1),
    references,
    subject: headerText(letter.subject),
    text: letterText(letter, company),
    html: letterHtml(letter, site, config.siteUrl),
    icalEvent: letter.calendar && { ...letter.calendar, filename: "invitation.ics" },
    attachments: files?.map(({ name, stream }) => ({ filename: headerText(name), content: stream })),
    messageId: messageIdOf(id, from),
    date: new Date(createdAt),
    signal,
    disableFileAccess: true,
    disableUrlAccess: true,
    headers: {
      ...(!letter.personal && { "Auto-Submitted": "auto-generated" }),
      ...(letter.unsubscribeUrl && {
        "List-Unsubscribe": { prepared: true, value: `<${letter.unsubscribeUrl}>` },
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      }),
    },
  };
}

function smtpMailer(config: Config, content: { site: Site }): Mailer {
  let transport = smtpTransport(config);

  return {
    async send(letter, posting) {
      const mail = compose(letter, posting, config, content.site);
      if (mail.envelope.to.length === 0) return { delivered: "sent", verdict: "Every recipient already has it." };
      try {
        const { accepted = [], rejectedErrors, response } = await transport.sendMail(mail);
        const rejections: SmtpError[] = rejectedErrors ?? [];
        if (rejections.length === 0) return { delivered: "sent", verdict: String(response) };
        return {
          reason: `Accepted for ${accepted.join(", ")}, but not for ${rejections.map(({ recipient, message }) => `${recipient} (${message})`).join(", ")}`,
          refused: rejections.some((rejection) => failureOf(rejection).refused),
          accepted: accepted.map((address) => emailKey(String(address))),
        };
      } catch (error) {
        // Nodemailer keeps a token that is refused outright, as Microsoft does it, for as long as its transport lives.
        if ((error as SmtpError).command === "AUTH XOAUTH2") {
          transport.close();
          transport = smtpTransport(config);
        }
        return failureOf(error as SmtpError);
      }
    },
    verify: () => transport.verify(),
    close: () => transport.close(),
  };
}

function localMailer(config: Config, content: { site: Site }): Mailer {
  const transport = createTransport({ streamTransport: true, buffer: true, newline: "windows" });
  return {
    async send(letter, posting) {
      const { message } = await transport.sendMail(compose(letter, posting, config, content.site));
      return { delivered: "saved", verdict: await saveMail(config.dataDir, posting, message as Buffer) };
    },
    verify: async () => {},
    close: () => transport.close(),
  };
}

export function createMailer(config: Config, content: { site: Site }): Mailer {
  return config.smtpUrl ? smtpMailer(config, content) : localMailer(config, content);
}
