import { unescape as percentDecode } from "node:querystring";
import { invalid } from "./readers";
import type { SmtpLogin } from "./smtp-login";

export interface ImapConfig {
  /** Without its login. */
  url: string;
  login: SmtpLogin;
}

export function readImap(url: URL, smtpLogin: SmtpLogin | undefined): ImapConfig {
  const [user, password] = [percentDecode(url.username), percentDecode(url.password)];
  // A name alone opens another mailbox with SMTP's password or token.
  const login = user && password ? { user, password } : smtpLogin && { ...smtpLogin, user: user || smtpLogin.user };
  if (!login) throw invalid("IMAP_URL", "needs a login, as in imaps://name:password@host, because SMTP_URL has none");
  return { url: `${url.protocol}//${url.host}${url.search}`, login };
}
