// Leads that staff enter, by hand or from a file. They announce nothing and acknowledge nobody.
import { contactAnswers } from "~/domain/forms/released";
import type { EnteredLead } from "~/domain/leads/desk-schemas";
import { type Lead, noWork } from "~/domain/leads/lead";
import { type ServiceChoice, serviceChoices } from "~/domain/leads/options";
import type { Database } from "../../db/tables";
import { timeFromNow } from "../../time";
import { newReference } from "../intake/reference";
import { adjustCounts } from "../rows/lead-counts";
import { rowFromLead } from "../rows/lead-rows";

function readServices(written: string): { servicesInterested: ServiceChoice[]; otherService?: string } {
  const chosen = new Set<ServiceChoice>();
  const others: string[] = [];
  for (const part of written.replace(/\bOthers \((.*)\)$/s, "$1").split(/[,;|\n]/)) {
    const name = part.trim().replace(/\s+/g, " ");
    const choice = serviceChoices.find((choice) => choice.toLowerCase() === name.toLowerCase());
    if (choice) chosen.add(choice);
    else if (name && name.toLowerCase() !== "none selected") others.push(name);
  }
  if (others.length > 0) chosen.add("Others");
  return { servicesInterested: [...chosen], otherService: others.join(", ") || undefined };
}

export function enteredLead(
  id: string,
  entered: NonNullable<Lead["entered"]>,
  { services, origin, ...fields }: EnteredLead,
): Lead {
  return {
    id,
    reference: "",
    createdAt: timeFromNow(),
    kind: "contact",
    status: "new",
    spamReason: null,
    captchaVerified: true,
    source: { origin: origin || `Added ${entered.how}` },
    entered,
    ...noWork,
    form: "contact",
    formTitle: "Contact",
    revision: 0,
    answers: contactAnswers({ ...fields, ...readServices(services) }),
  };
}

/** Stores those whose ids are new, each with a reference, and says how many that was. */
export function storeEntered(database: Database, leads: Lead[]): Promise<number> {
  return database.transaction().execute(async (db) => {
    const added: Pick<Lead, "kind" | "status">[] = [];
    // Goes round again for a lead whose reference was taken, which in a large import is not rare.
    for (let left = leads; left.length > 0; ) {
      const rows = left.map((lead) => rowFromLead({ ...lead, reference: newReference() }));
      added.push(
        ...(await db
          .insertInto("leads")
          .values(rows)
          .onConflict((conflict) => conflict.doNothing())
          .returning(["kind", "status"])
          .execute()),
      );
      const stored = await db
        .selectFrom("leads")
        .select("id")
        .where(
          "id",
          "in",
          left.map(({ id }) => id),
        )
        .execute();
      const storedIds = new Set(stored.map(({ id }) => id));
      left = left.filter(({ id }) => !storedIds.has(id));
    }
    await adjustCounts(
      db,
      added.map((lead) => ({ ...lead, count: 1 })),
    );
    return added.length;
  });
}
