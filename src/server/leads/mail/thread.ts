import type { Context } from "../../context";
import type { MessageRow } from "../../db/tables";
import { mailAddresses, messageIdOf } from "../../mail/addresses";

const latestReferences = 20;
/** An id from outside goes into our headers only if it is one word that fits on a line. */
const soundId = /^<[!-;=?-~]{1,900}>$/;

/** The Message-IDs that a reply follows. The last is the one it answers: their latest, or else ours. */
export async function threadBefore({ db, config, content }: Context, reply: MessageRow): Promise<string[]> {
  const { from } = mailAddresses(config, content.site.company);
  const acknowledgements = await db
    .selectFrom("outbox")
    .select("id")
    .where("lead_id", "=", reply.lead_id)
    .where("kind", "=", "acknowledgement")
    .where("state", "in", ["sent", "saved"])
    .execute();
  const messages = await db
    .selectFrom("messages")
    .select(["id", "direction", "header_id"])
    .where("lead_id", "=", reply.lead_id)
    .where("at", "<=", reply.at)
    .where("id", "!=", reply.id)
    .orderBy("at")
    .execute();
  const known = messages.filter(({ direction, header_id }) =>
    header_id ? soundId.test(header_id) : direction === "out",
  );
  const answered = known.findLastIndex(({ direction }) => direction === "in");
  const ids = [
    ...acknowledgements.map(({ id }) => messageIdOf(id, from)),
    ...(answered < 0 ? known : known.slice(0, answered + 1)).map(
      ({ id, header_id }) => header_id ?? messageIdOf(id, from),
    ),
  ];
  return ids.filter((_id, index) => index === 0 || index >= ids.length - latestReferences);
}
