import type { ImapFlow } from "imapflow";
import type { ImapConfig } from "../config/imap";
import { fetchAccessToken } from "../mail/oauth-token";
import { minute, second } from "../time";

const loopback = /^(localhost|127(\.\d+){3}|::1)$/;

/** Not yet connected. The library is loaded only here, so a site without a mailbox never pays for it. */
export async function imapClient({ url, login }: ImapConfig): Promise<ImapFlow> {
  const { ImapFlow } = await import("imapflow");
  const { protocol, hostname, port, searchParams } = new URL(url);
  const host = hostname.replace(/[[\]]/g, "");
  const secure = protocol === "imaps:";
  const secret =
    "password" in login ? { pass: login.password } : { accessToken: (await fetchAccessToken(login.oauth)).token };
  const client = new ImapFlow({
    host,
    port: Number(port) || (secure ? 993 : 143),
    secure,
    // The login never leaves this machine unencrypted.
    doSTARTTLS: secure ? undefined : !loopback.test(host),
    tls: { rejectUnauthorized: searchParams.get("tls.rejectUnauthorized") !== "false" },
    auth: { user: login.user, ...secret },
    logger: false,
    disableAutoIdle: true,
    connectionTimeout: 15 * second,
    socketTimeout: minute,
  });
  // The command that is under way fails too, and the next look connects again.
  return client.on("error", () => {});
}
