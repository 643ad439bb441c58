import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { ImapFlow } from "imapflow";
import { freePort } from "./ports";

export const hasDovecot = existsSync("/usr/lib/dovecot/imap");
export const mailbox = { user: "desk@example.com", pass: "an imap password" };

/** A real IMAP server on loopback, with one mailbox. `tokenUrl` is where it asks whose an XOAUTH2 token is. */
export async function startDovecot(tokenUrl?: string) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "breakwater-imap-")), await freePort()];
  const isRoot = userInfo().uid === 0;
  // It refuses to keep mail as root.
  const user = isRoot ? "dovecot" : userInfo().username;
  const group = execFileSync("id", ["-gn", user]).toString().trim();
  const maildir = join(folder, "mail");
  chmodSync(folder, 0o755);
  for (const part of ["cur", "new", "tmp"]) mkdirSync(join(maildir, part), { recursive: true });
  if (isRoot) execFileSync("chown", ["-R", user, maildir]);
  writeFileSync(join(folder, "users"), `${mailbox.user}:{PLAIN}${mailbox.pass}\n`);
  writeFileSync(join(folder, "oauth"), `tokeninfo_url = ${tokenUrl}?token=\nusername_attribute = email\n`);
  writeFileSync(
    join(folder, "conf"),
    `base_dir = ${folder}/run
    state_dir = ${folder}/state
    log_path = ${folder}/log
    protocols = imap
    listen = 127.0.0.1
    ssl = no
    auth_mechanisms = plain ${tokenUrl ? "xoauth2" : ""}
    auth_failure_delay = 0
    first_valid_uid = 1
    default_internal_user = ${user}
    default_internal_group = ${group}
    default_login_user = ${isRoot ? "dovenull" : user}
    mail_location = maildir:${maildir}
    mail_fsync = never
    ${tokenUrl ? `passdb {\n driver = oauth2\n mechanisms = xoauth2\n args = ${folder}/oauth\n}` : ""}
    passdb {\n driver = passwd-file\n args = ${folder}/users\n}
    userdb {\n driver = static\n args = uid=${user} gid=${group} home=${maildir}\n}
    service anvil {\n chroot =\n unix_listener anvil-auth-penalty {\n mode = 0\n}\n}
    service imap-login {\n chroot =\n inet_listener imap {\n port = ${port}\n}\n}\n`,
  );
  const server = spawn("/usr/sbin/dovecot", ["-F", "-c", join(folder, "conf")], { stdio: "inherit" });

  async function asOwner<Result>(work: (client: ImapFlow) => Promise<Result>): Promise<Result> {
    const client = new ImapFlow({ host: "127.0.0.1", port, secure: false, auth: mailbox, logger: false });
    await client.connect();
    return work(client).finally(() => client.logout());
  }
  while (server.exitCode === null && !existsSync(join(folder, "run/master.pid"))) await delay(20);

  return {
    host: `127.0.0.1:${port}`,
    url: `imap://${encodeURIComponent(mailbox.user)}:${encodeURIComponent(mailbox.pass)}@127.0.0.1:${port}`,
    maildir,
    asOwner,
    deliver: (...mails: (string | Buffer)[]) =>
      asOwner(async (client) => {
        for (const mail of mails) await client.append("INBOX", mail);
      }),
    /** As after a move to another server: the same mail, under a new UIDVALIDITY. */
    renumber: (validity: number) =>
      execFileSync("doveadm", [
        "-c",
        join(folder, "conf"),
        "mailbox",
        "update",
        "-u",
        mailbox.user,
        "--uid-validity",
        `${validity}`,
        "INBOX",
      ]),
    async stop() {
      if (server.exitCode === null && server.kill()) await once(server, "exit");
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
