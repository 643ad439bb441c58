import { buffer } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";
import { freePort } from "./ports";

type ReceivedMail = Email & { recipients: string[]; raw: string };

/** A code, or a whole reply that starts with one. */
type Reply = number | string;

export interface SmtpFaults {
  /** Accepts connections and never greets. */
  hang?: boolean;
  /** Keeps each message and never says so, which leaves its sender unsure. */
  hangAfterData?: boolean;
  /** Keeps each message, and says so only after this long. */
  acceptAfterMs?: number;
  /** What every connection is greeted with, in place of a welcome. */
  refuseConnection?: Reply;
  /** What a recipient is refused with, if anything. */
  refuseRecipient?: (address: string) => Reply | undefined;
  /** The code that every message is refused with after its data. */
  refuseData?: number;
}

const refusal = (reply?: Reply) =>
  reply
    ? Object.assign(new Error(String(reply).slice(4) || "Refused by the test"), {
        responseCode: Number(String(reply).slice(0, 3)),
      })
    : null;

/** A real SMTP server on loopback. Set `faults`, or `stop` and `start` it, to make it misbehave. */
export async function startSmtp(options: SMTPServerOptions = {}) {
  const port = await freePort();
  let server: SMTPServer | undefined;
  const smtp = {
    url: `smtp://127.0.0.1:${port}`,
    mails: [] as ReceivedMail[],
    connections: 0,
    faults: {} as SmtpFaults,
    to: (address: string) =>
      smtp.mails.filter((mail) => mail.recipients.some((to) => to.toLowerCase() === address.toLowerCase())),

    async start() {
      server = new SMTPServer({
        disabledCommands: ["AUTH", "STARTTLS"],
        disableReverseLookup: true,
        closeTimeout: 1,
        ...options,
        onConnect(_session, done) {
          smtp.connections++;
          if (!smtp.faults.hang) done(refusal(smtp.faults.refuseConnection));
        },
        onRcptTo: ({ address }, _session, done) => done(refusal(smtp.faults.refuseRecipient?.(address))),
        async onData(stream, session, done) {
          const recipients = session.envelope.rcptTo.map(({ address }) => address);
          const raw = await buffer(stream).catch(() => undefined);
          if (!raw) return done(new Error("The sender went away"));
          const error = refusal(smtp.faults.refuseData);
          const hangs = smtp.faults.hangAfterData;
          if (!error) smtp.mails.push({ ...(await PostalMime.parse(raw)), recipients, raw: raw.toString() });
          if (smtp.faults.acceptAfterMs) await delay(smtp.faults.acceptAfterMs);
          if (!hangs) done(error);
        },
      });
      // A sender that is killed resets its connection.
      server.on("error", () => {});
      await new Promise<void>((resolve) => server?.listen(port, "127.0.0.1", resolve));
    },
    stop: () => new Promise<void>((resolve) => server?.close(resolve)),
  };
  await smtp.start();
  return smtp;
}

export type Smtp = Awaited<ReturnType<typeof startSmtp>>;
