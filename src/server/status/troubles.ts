// Runs the checks, and keeps what they found in the database, so that owners are told once whatever restarts.
import { hostname } from "node:os";
import type { DeskSummary } from "~/api/desk";
import { type TroubleName, troubleNames } from "~/domain/troubles";
import { paths } from "~/site/paths";
import type { Context } from "../context";
import { readJsonState, takeTurn, writeState } from "../db/site-state";
import type { Database, OutboxRow } from "../db/tables";
import { recipients } from "../leads/desk/assignees";
import type { Letter } from "../mail/letter";
import { newMessage, queue } from "../outbox/queue";
import { whoIsTold } from "../team/recipients";
import { minute, timeFromNow } from "../time";
import { checks } from "./checks";

/** The latest spell of one trouble. */
interface Spell {
  why: string;
  isOver?: true;
  /** The mail that tells of its start or, once it is over, of its end. */
  messageId: string;
  seenAt: string;
  seenBy: string;
}
type Spells = Partial<Record<TroubleName, Spell>>;

async function readSpells(db: Database): Promise<Spells> {
  return (await readJsonState<Spells>(db, "troubles")) ?? {};
}

const ongoing = (spell?: Spell): Spell | undefined => (spell?.isOver ? undefined : spell);

function isNews(name: TroubleName, spell: Spell | undefined, why: string | undefined): boolean {
  if (!spell) return why !== undefined;
  if (why) return spell.seenAt < timeFromNow(-minute / 2);
  // The machine that has the trouble ends it, unless that machine has gone.
  return !checks[name].perMachine || spell.seenBy === hostname() || spell.seenAt < timeFromNow(-10 * minute);
}

function record(database: Database, name: TroubleName, why: string | undefined): Promise<void> {
  return database.transaction().execute(async (db) => {
    await takeTurn(db, "troublesChangedAt");
    const spells = await readSpells(db);
    const before = ongoing(spells[name]);
    if (!isNews(name, before, why)) return;
    let messageId = spells[name]?.messageId ?? "";
    if (!before || !why) {
      // A notice that never left is out of date, so no more than one for each trouble ever waits.
      await db.deleteFrom("outbox").where("id", "=", messageId).where("finished_at", "is", null).execute();
      const message = newMessage("trouble-notice");
      await queue(db, message);
      messageId = message.id;
    }
    const seen = { messageId, seenAt: timeFromNow(), seenBy: hostname() };
    spells[name] = why ? { ...seen, why } : { ...seen, why: String(before?.why), isOver: true };
    await writeState(db, "troubles", JSON.stringify(spells));
  });
}

/** Answers with what needs a person now, even if that cannot be stored, as on a full disk. */
export async function lookForTrouble(context: Context): Promise<TroubleName[]> {
  const found: TroubleName[] = [];
  const spells = await readSpells(context.db);
  for (const name of troubleNames) {
    const spell = ongoing(spells[name]);
    // A check that cannot tell changes nothing.
    const why = await checks[name].find(context, Boolean(spell)).catch(() => spell?.why);
    const changes = isNews(name, spell, why);
    if (why || (spell && !changes)) found.push(name);
    if (changes)
      await record(context.db, name, why).catch((err: unknown) =>
        context.log.error({ err, name }, "trouble not stored"),
      );
  }
  return found;
}

/** As last found. */
export async function knownTroubles(db: Database): Promise<DeskSummary["troubles"]> {
  const spells = await readSpells(db);
  return troubleNames.flatMap((name) => {
    const { title, advice } = checks[name];
    const spell = ongoing(spells[name]);
    return spell ? [{ name, title, why: spell.why, advice }] : [];
  });
}

/** To the owners or, while there is none, to those who are told of leads. */
export async function troubleLetter(context: Context, { id }: OutboxRow): Promise<Letter | undefined> {
  const { db, config } = context;
  const spells = await readSpells(db);
  const name = troubleNames.find((name) => spells[name]?.messageId === id);
  const spell = name && spells[name];
  if (!name || !spell) return undefined;
  const owners = await recipients(db).select("email").where("role", "=", "owner").execute();
  const { title, advice, over } = checks[name];
  const heading = spell.isOver ? over : title;
  return {
    to: owners.length > 0 ? owners.map(({ email }) => email) : (await whoIsTold(context)).leads,
    subject: `${new URL(config.siteUrl).hostname}: ${heading}`,
    heading,
    paragraphs: spell.isOver ? ["There is nothing more to do."] : [spell.why, advice],
    facts: spell.isOver ? [{ label: "The trouble was", value: `${title}. ${spell.why}` }] : [],
    button: { label: "Open the lead desk", href: config.siteUrl + paths.admin },
    footnote: spell.isOver ? undefined : "You will get one more mail, when this is over.",
  };
}
