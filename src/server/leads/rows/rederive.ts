import type { Context } from "../../context";
import { timeFirstAnswer } from "../desk/first-answer";
import { derivation, lockLead, saveLead } from "./lead-rows";

const batchSize = 50;

/** Brings leads that an earlier release stored up to date, in batches so short that no form waits for one. */
export async function rederiveLeads({ db: database }: Context): Promise<void> {
  const outdated = database.selectFrom("leads").select("id").where("derivation", "<", derivation).limit(batchSize);
  for (let batch = await outdated.execute(); batch.length > 0; batch = await outdated.execute()) {
    await database.transaction().execute(async (db) => {
      // In one order, so that two instances never wait for each other.
      for (const id of batch.map(({ id }) => id).sort()) {
        const lead = await lockLead(db, id);
        if (!lead) continue;
        await saveLead(db, lead);
        await timeFirstAnswer(db, lead);
      }
    });
  }
}
