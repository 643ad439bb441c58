import { isDeepStrictEqual } from "node:util";
import type { ReplyTemplates } from "~/api/working-leads";
import { readJsonState, takeTurn, writeState } from "../../db/site-state";
import type { Database } from "../../db/tables";
import { Problem } from "../../http/problem";

const signature = "{my name}\n{company}\n{phone}";

const firstTemplates: ReplyTemplates["templates"] = [
  {
    name: "Offer a call",
    subject: "Your request to {company} ({reference})",
    text: `Hello {name},\n\nThank you for writing. A short call is the quickest way for us to understand what you need. Which day and time suit you?\n\n${signature}`,
  },
  {
    name: "Ask for details",
    subject: "A few questions about your request ({reference})",
    text: `Hello {name},\n\nTo give you a useful answer, we need to know three things:\n\n1. How many sites and people does this cover?\n2. What do you have in place today?\n3. Is there a deadline or a budget date?\n\n${signature}`,
  },
  {
    name: "Follow up",
    subject: "Following up on your request ({reference})",
    text: `Hello {name},\n\nIs this still on your list? If the timing has changed, tell me when to check back.\n\n${signature}`,
  },
];

export async function readTemplates(db: Database): Promise<ReplyTemplates> {
  return (await readJsonState<ReplyTemplates>(db, "replyTemplates")) ?? { version: 0, templates: firstTemplates };
}

export function saveTemplates(database: Database, { version, templates }: ReplyTemplates): Promise<ReplyTemplates> {
  return database.transaction().execute(async (db) => {
    await takeTurn(db, "templatesChangedAt");
    const present = await readTemplates(db);
    if (isDeepStrictEqual(present.templates, templates)) return present;
    if (present.version !== version)
      throw new Problem(409, "A colleague has changed the templates. Copy your words, close this and open it again.");
    const saved = { version: version + 1, templates };
    await writeState(db, "replyTemplates", JSON.stringify(saved));
    return saved;
  });
}
