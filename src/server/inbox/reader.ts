// Keeps one read-only connection to the mailbox, and hands each new mail to `takeMail`, in order.
import type { ImapFlow, MailboxObject } from "imapflow";
import type { ImapConfig } from "../config/imap";
import type { Context } from "../context";
import { healthCheck } from "../diagnostics/health";
import { day, minute, second, timeFromNow } from "../time";
import { imapClient } from "./connect";
import { arrivalOf, fetchHeading } from "./fetch-mail";
import { clearProblem, isRefusedLogin, movePlace, noteProblem, type Place, readPlace } from "./state";
import { takeMail } from "./take-mail";

const lookEveryMs = 15 * second;
/** A mail that has failed this often is filed without its content, and after one more failure it is passed over. */
const wholeTries = 2;

async function search(client: ImapFlow, query: { uid: string } | { since: Date }): Promise<number[]> {
  const uids = await client.search(query, { uid: true });
  if (!uids) throw new Error("The mailbox could not be searched.");
  return uids.toSorted((a, b) => a - b);
}

/** A first start reads nothing that is already there. A renumbered mailbox is read again from the last mail's time. */
async function startingPlace(client: ImapFlow, box: MailboxObject, series: string, old?: Place): Promise<Place> {
  const end = box.uidNext ? box.uidNext - 1 : ((await search(client, { uid: "*" })).at(-1) ?? 0);
  if (!old) return { series, uid: end, at: timeFromNow() };
  // The search knows only days, in the server's own zone.
  for (const uid of await search(client, { since: new Date(Date.parse(old.at) - day) })) {
    const mail = await client.fetchOne(String(uid), { internalDate: true }, { uid: true });
    if (mail && arrivalOf(mail) >= old.at) return { series, uid: uid - 1, at: old.at };
  }
  return { series, uid: end, at: old.at };
}

/** Answers with a function that stops it. Every instance reads, and `takeMail` files a mail once. */
export function startInbox(context: Context, imap: ImapConfig): () => void {
  const { db, log } = context;
  const checkHealth = healthCheck(context);
  let client: ImapFlow | undefined;
  let timer: NodeJS.Timeout | undefined;
  let state: "waiting" | "reading" | "behind" | "stopped" = "waiting";
  let failing = { mail: "", tries: 0 };
  const isStopped = (): boolean => state === "stopped";

  async function take(client: ImapFlow, place: Place, uid: number): Promise<Place> {
    const mail = `${place.series} ${uid}`;
    const tries = failing.mail === mail ? failing.tries : 0;
    // While nothing at all can be stored, the fault is not this mail's, and must not use up its tries.
    if (tries > 0) await checkHealth();
    failing = { mail, tries: tries + 1 };
    if (tries > wholeTries) log.error({ uid }, "a mail in the inbox could not be read, and was passed over");
    const heading = tries <= wholeTries && (await fetchHeading(client, uid));
    if (heading) await takeMail(context, client, heading, tries < wholeTries);
    failing = { mail: "", tries: 0 };
    return { ...place, uid, at: heading && heading.at > place.at ? heading.at : place.at };
  }

  async function readNew(client: ImapFlow): Promise<void> {
    const box = await client.mailboxOpen("INBOX", { readOnly: true });
    const series = `${imap.login.user} ${imap.url} ${box.uidValidity}`;
    const stored = await readPlace(db);
    let place = stored?.series === series ? stored : await startingPlace(client, box, series, stored);
    if (place !== stored && !(await movePlace(db, stored, place))) return;
    if (box.exists === 0 || box.uidNext <= place.uid + 1) return;
    for (const uid of await search(client, { uid: `${place.uid + 1}:*` })) {
      // A range that ends in * always holds the last mail.
      if (uid <= place.uid) continue;
      const next = await take(client, place, uid);
      if (!(await movePlace(db, place, next))) return;
      place = next;
    }
  }

  async function look(): Promise<void> {
    if (state === "reading") state = "behind";
    if (state !== "waiting") return;
    state = "reading";
    clearTimeout(timer);
    let pauseMs = lookEveryMs;
    try {
      if (!client?.usable) {
        client = (await imapClient(imap)).on("exists", look);
        if (isStopped()) return;
        await client.connect();
      }
      await readNew(client);
      await clearProblem(db);
      // The server now tells of new mail at once.
      client.idle().catch(() => {});
      if ((state as string) === "behind") pauseMs = 0;
    } catch (error) {
      client?.close();
      if (isStopped()) return;
      // Wrong logins in quick succession can lock the account that also sends our mail.
      if (isRefusedLogin(error)) pauseMs = minute;
      await noteProblem(db, error).catch((err: unknown) => log.error({ err }, "inbox problem not stored"));
    }
    if (isStopped()) return;
    state = "waiting";
    timer = setTimeout(look, pauseMs);
  }

  void look();
  return () => {
    state = "stopped";
    clearTimeout(timer);
    client?.close();
  };
}
