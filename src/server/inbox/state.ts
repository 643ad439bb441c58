// How the reading of the mailbox stands, where every instance can see it.
import type { Context } from "../context";
import { readJsonState, writeState, writeStateIf } from "../db/site-state";
import type { Database } from "../db/tables";
import { mailAddresses } from "../mail/addresses";
import type { Letter } from "../mail/letter";
import { reasonOf } from "../owner-error";
import { minute, timeFromNow } from "../time";

/** It goes with a backup, so that a restore reads again what came after it. */
export interface Place {
  /** The mailbox and its UIDVALIDITY. A UID means nothing under another. */
  series: string;
  uid: number;
  /** When the last mail that was looked at came, or else when reading began. */
  at: string;
}

export const readPlace = (db: Database): Promise<Place | undefined> => readJsonState(db, "inboxPlace");

/** False if another instance, or a restore, has moved it meanwhile. */
export function movePlace(db: Database, from: Place | undefined, to: Place): Promise<boolean> {
  return writeStateIf(db, "inboxPlace", JSON.stringify(to), "=", JSON.stringify(from ?? null));
}

async function readProblem(db: Database): Promise<{ why: string; tellAt: string } | undefined> {
  return readJsonState(db, "inboxProblem");
}

export const isRefusedLogin = (error: unknown): boolean => Object(error).authenticationFailed === true;

/** A mailbox that has worked gets two minutes to come back before anyone is told. */
export async function noteProblem(db: Database, error: unknown): Promise<void> {
  const said = Object(error).responseText ?? reasonOf(error);
  const why = isRefusedLogin(error) ? `The login was refused: ${said}` : `The cause: ${said}`;
  const before = await readProblem(db);
  if (before?.why === why) return;
  const mayPass = !isRefusedLogin(error) && (await readPlace(db));
  const tellAt = before?.tellAt ?? timeFromNow(mayPass ? 2 * minute : 0);
  await writeState(db, "inboxProblem", JSON.stringify({ why, tellAt }));
}

export async function clearProblem(db: Database): Promise<void> {
  if (await readProblem(db)) await writeState(db, "inboxProblem", undefined);
}

export async function unreadableInbox({ db, config }: Context): Promise<string | undefined> {
  const problem = config.imap && (await readProblem(db));
  return problem && problem.tellAt <= timeFromNow() ? problem.why : undefined;
}

export async function isInboxRead({ db, config }: Context): Promise<boolean> {
  return Boolean(config.imap && !(await readProblem(db)) && (await readPlace(db)));
}

/** Answers go to the mailbox while it is being read, and otherwise to the person whom the letter names. */
export async function answeredToInbox(context: Context, letter: Letter): Promise<Letter> {
  if (!letter.replyTo || !(await isInboxRead(context))) return letter;
  const { address } = mailAddresses(context.config, context.content.site.company).from;
  return { ...letter, replyTo: { ...letter.replyTo, address } };
}
