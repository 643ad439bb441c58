import { contactAnswers, type Flat, flatFields } from "~/domain/forms/released";
import { type Lead, messageOf, senderOf } from "~/domain/leads/lead";
import type { Context } from "../../context";
import type { Worker } from "../desk/assignees";
import { applyChange } from "../desk/work-lead";
import { saveLead, withLead } from "../rows/lead-rows";
import { addToTimeline } from "../rows/timeline";
import { keptPrefix } from "./kept-columns";
import { changedCells, type ImportedLead } from "./known-leads";

const fieldsOf = ({ answers }: Lead): Flat<"contact"> => flatFields<"contact">("contact", answers);

/** Takes only the cells that changed since the last import, so that what staff did to the rest stands. */
export function mendLead(context: Context, by: Worker, id: string, row: ImportedLead): Promise<void> {
  return withLead(context.db, id, async (db, before) => {
    if (before.kind !== "contact" || !before.entered?.cells) return;
    const changed = changedCells(before.entered.cells, row.entered.cells);
    if (changed.length === 0) return;
    const from = (cell: (typeof changed)[number]): typeof before => (changed.includes(cell) ? row : before);
    const cells = { ...before.entered.cells };
    for (const cell of changed) cells[cell] = String(row.entered.cells[cell]);
    // What was kept of an unusable cell goes when the cell is mended, but the sender's own words never do.
    const lacksWords = cells.words !== row.entered.cells.words;
    const message = lacksWords ? [messageOf(before), changed.includes("message") && messageOf(row)] : [messageOf(row)];
    cells.message = row.entered.cells.message;
    const { servicesInterested, otherService } = fieldsOf(from("services"));
    const kept = [...before.answers, ...row.answers].filter(({ id }) => id.startsWith(keptPrefix));
    const lead = {
      ...before,
      entered: { ...before.entered, cells },
      createdAt: from("date").createdAt,
      answers: [
        ...contactAnswers({
          ...fieldsOf(before),
          message: message.filter(Boolean).join("\n\n"),
          servicesInterested,
          otherService,
        }),
        ...new Map(kept.map((answer) => [answer.id, answer])).values(),
      ],
    };
    await saveLead(db, lead);
    const former = messageOf(lead).includes(messageOf(before)) ? "" : `\nThe message was: ${messageOf(before)}`;
    await addToTimeline(db, id, by, { kind: "correction", text: `Imported its row again, changed${former}` });
    const details = senderOf(before);
    for (const detail of ["name", "email", "phone", "organization"] as const)
      details[detail] = senderOf(from(detail))[detail];
    await applyChange({ ...context, db }, by, lead, {
      details,
      value: from("value").value,
      monthlyValue: from("monthlyValue").monthlyValue,
      assigneeId: from("assignee").assigneeId,
      status: from("status").status,
    });
  });
}
