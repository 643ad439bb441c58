import { isIPv4 } from "node:net";
import { createTransport, type Transporter } from "nodemailer";
import type { Config } from "../config/config";
import type { SmtpLogin } from "../config/smtp-login";
import { minute, second } from "../time";
import { fetchAccessToken } from "./oauth-token";

const timeouts = {
  dnsTimeout: 10 * second,
  connectionTimeout: 10 * second,
  greetingTimeout: 15 * second,
  // RFC 5321 gives a server this long to accept a message. Giving up sooner would send it again.
  socketTimeout: 10 * minute,
};

/** The options that Nodemailer reads from a URL's query, besides `tls.*`. It ignores any other in silence. */
const urlOptions =
  `allowInternalNetworkInterfaces authMethod connectionTimeout debug dnsTimeout forceAuth greetingTimeout
  idleTimeout ignoreTLS lmtp localAddress logger maxConnections maxMessages maxRequeues maxResponseSize name
  opportunisticTLS pool port proxy rateDelta rateLimit requireTLS servername service socketTimeout transactionLog`.split(
    /\s+/,
  );

/** Relays refuse a greeting of 127.0.0.1, which Nodemailer falls back on when the machine's name has no dot. */
function greetingName(siteUrl: string): string {
  const { hostname } = new URL(siteUrl);
  return isIPv4(hostname) ? `[${hostname}]` : hostname.replace("[", "[IPv6:");
}

function authOf(login: SmtpLogin): object {
  if ("password" in login) return { user: login.user, pass: login.password };
  const { oauth } = login;
  // Nodemailer keeps the token, and calls this again when it has expired or the server asks for another.
  function provisionCallback(_user: string, _renew: boolean, done: (...result: unknown[]) => void): void {
    fetchAccessToken(oauth).then(({ token, renewAt }) => done(null, token, renewAt), done);
  }
  return { type: "OAuth2", user: login.user, provisionCallback };
}

/** Options in the URL's query win over ours. */
export function smtpTransport({ smtpUrl, smtpLogin, siteUrl }: Config): Transporter {
  return createTransport({
    ...timeouts,
    name: greetingName(siteUrl),
    auth: smtpLogin && authOf(smtpLogin),
    url: smtpUrl,
  });
}

/** What works, but is probably not what the owner meant. */
export function smtpWarnings({ smtpUrl, smtpLogin }: Config): string[] {
  if (!smtpUrl) return [];
  const { protocol, searchParams } = new URL(smtpUrl);
  const warnings = [...searchParams.keys()]
    .filter((name) => !urlOptions.includes(name) && !name.startsWith("tls."))
    .map((name) => {
      const meant = urlOptions.find((known) => known.toLowerCase() === name.toLowerCase());
      return `the option ${name} in SMTP_URL has no effect${meant ? `; write ${meant}` : ""}`;
    });
  const demandsTls = protocol === "smtps:" || !/^(|false|0)$/.test(searchParams.get("requireTLS") ?? "");
  if (smtpLogin && !demandsTls)
    warnings.push(
      "the password or token travels unencrypted unless the server offers TLS; use smtps://, or add ?requireTLS=true",
    );
  return warnings;
}
