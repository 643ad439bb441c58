// Two people and a second tab work the same leads in a random order. A plain model says what each request must do.
import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { leadStatuses } from "~/domain/leads/lead";
import { addMember } from "../support/staff";
import { describeOnBothDatabases, startApp } from "../support/test-app";

const path = "/api/admin/leads";
const loadedRows = 2;

/** `changes` counts what makes a version stale, and `entries` the notes' comings and goings too. */
const newLead = () => ({ status: "new", value: null, assigneeId: null, notes: {}, changes: 0, entries: 0 });

function makeDesk(people) {
  const leads = new Map();
  const notesEverAdded = new Set();
  const outcomes = new Set();
  const tabs = [people[0], people[0], people[1]].map((call) => ({ call, rows: [], undo: undefined, again: undefined }));

  /** A lead as a tab shows it, beside the model's own record of that moment. */
  const sighting = (shown) => ({ shown, id: shown.id, knew: structuredClone(leads.get(shown.id)) });
  const isUnchanged = ({ id, knew }) => leads.get(id)?.entries === knew?.entries;
  function write(lead, field, value) {
    if (lead[field] !== value)
      Object.assign(lead, { [field]: value, changes: lead.changes + 1, entries: lead.entries + 1 });
  }
  function answered(action, reply, status) {
    expect(reply.status, `${action}: ${reply.text}`).toBe(status);
    outcomes.add(`${action} ${status}`);
    return status < 300;
  }

  async function reload(tab) {
    const { body, headers } = await tab.call("GET", `${path}?limit=${loadedRows}&notes=true`);
    Object.assign(tab, { rows: body.map(sighting), readAt: headers.get("x-read-at"), knew: structuredClone(leads) });
  }

  const setField = (tab, { id, shown, knew }, field, value, was = shown[field]) =>
    async function send() {
      const lead = leads.get(id);
      const version = field === "status" ? shown.version : undefined;
      const isStale = field === "status" && lead?.changes !== knew.changes;
      const status = !lead ? 404 : isStale || ![was, value].includes(lead[field]) ? 409 : 200;
      const reply = await tab.call("PATCH", `${path}/${id}`, { [field]: value, was: { [field]: was }, version });
      if (!answered("change", reply, status)) return;
      write(lead, field, value);
      const after = sighting(reply.body);
      tab.undo = setField(tab, after, field, was, value);
    };

  function onNote(action, request, apply) {
    return (tab, { id, shown }, pick) => {
      const note = shown.notes[pick % shown.notes.length];
      const text = randomUUID();
      return async () => {
        if (!note) return;
        const lead = leads.get(id);
        const now = lead?.notes[note.id];
        const reply = await request(tab.call, `${path}/${id}/notes/${note.id}`, note, text);
        const done = action === "reword" ? 200 : 204;
        if (!answered(action, reply, !now ? 404 : [note.text, text].includes(now) ? done : 409) || now === text) return;
        apply(lead.notes, note.id, text);
        lead.entries++;
      };
    };
  }

  /** Select all: the loaded rows as they are shown, and the others unless they changed after the list was read. */
  const inBulk = (changeOf) => async (tab, _row, pick) => {
    const change = changeOf(pick);
    const others = (await tab.call("GET", path)).body
      .filter(({ id }) => tab.knew.has(id) && !tab.rows.some((row) => row.id === id))
      .map((shown) => ({ shown, id: shown.id, knew: tab.knew.get(shown.id) }));
    for (const row of others) expect(row.shown.changedAt < tab.readAt).toBe(isUnchanged(row));
    const chosen = [...tab.rows, ...others.filter(isUnchanged)];
    return async () => {
      const present = chosen.filter(({ id }) => leads.has(id));
      const done = present.filter(isUnchanged);
      const named = chosen.map(({ id, shown }) => ({ id, seenUpTo: shown.changedAt }));
      const { body } = await tab.call("POST", `${path}/bulk`, { ...change, leads: named });
      expect(body).toEqual({ done: done.length, stale: present.length - done.length });
      if (body.stale > 0) outcomes.add(change.remove ? "many kept" : "many left");
      for (const { id } of done) change.remove ? leads.delete(id) : write(leads.get(id), "status", change.status);
    };
  };

  const statusOf = (pick) => leadStatuses[pick % leadStatuses.length];
  /** Each makes a request from what the tab shows. It can be sent any number of times. */
  const actions = {
    status: (tab, row, pick) => setField(tab, row, "status", statusOf(pick)),
    value: (tab, row, pick) => setField(tab, row, "value", pick % 4 || null),
    assign: (tab, row, pick) => setField(tab, row, "assigneeId", people[pick % 3]?.id ?? null),
    undo: (tab) => tab.undo,
    retry: (tab) => tab.again,
    note(tab, { id }) {
      const text = randomUUID();
      let noteId: string;
      return async () => {
        const lead = leads.get(id);
        const status = !lead ? 404 : noteId && lead.notes[noteId] !== text ? 422 : 201;
        const reply = await tab.call("POST", `${path}/${id}/notes`, { text }, { "idempotency-key": text });
        if (!answered("note", reply, status) || notesEverAdded.has(text)) return;
        notesEverAdded.add(text);
        noteId = reply.body.id;
        lead.notes[noteId] = text;
        lead.entries++;
      };
    },
    reword: onNote(
      "reword",
      (call, url, note, text) => call("PATCH", url, { text, was: note.text }),
      (notes, id, text) => Object.assign(notes, { [id]: text }),
    ),
    unnote: onNote(
      "unnote",
      (call, url, note) => call("DELETE", `${url}?version=${note.version}`),
      (notes, id) => delete notes[id],
    ),
    remove: (tab, row) => async () => {
      const { id, version, changedAt } = row.shown;
      const reply = await tab.call("DELETE", `${path}/${id}?version=${version}&seenUpTo=${changedAt}`);
      if (answered("remove", reply, !leads.has(id) ? 404 : isUnchanged(row) ? 204 : 409)) leads.delete(id);
    },
    changeMany: inBulk((pick) => ({ status: statusOf(pick) })),
    removeMany: inBulk(() => ({ remove: true })),
  };

  async function checkStored() {
    const stored = (await people[0]("GET", `${path}?notes=true`)).body.map(
      ({ id, status, value, assigneeId, version, notes }) => [
        id,
        { status, value, assigneeId, changes: version, notes: Object.fromEntries(notes.map((n) => [n.id, n.text])) },
      ],
    );
    expect(new Map(stored)).toEqual(new Map([...leads].map(([id, { entries, ...lead }]) => [id, lead])));
    const { contact } = (await people[0]("GET", `${path}/counts`)).body;
    for (const status of leadStatuses)
      expect(contact[status]).toBe([...leads.values()].filter((lead) => lead.status === status).length);
  }

  async function step({ who, action, row, pick, isReplyLost }) {
    while (leads.size < loadedRows * 2) {
      const { body } = await people[1]("POST", path, { name: "A Caller", phone: "727 555 0100" });
      leads.set(body.id, newLead());
    }
    const tab = tabs[who];
    if (action === "reload" || tab.rows.length === 0) return reload(tab);
    const send = await actions[action](tab, tab.rows[row], pick);
    await send?.();
    // With no reply, the tab goes on showing what it showed, and may send the same thing much later.
    if (isReplyLost) tab.again = send;
    else await reload(tab);
    await checkStored();
  }
  return { step, outcomes };
}

const weights = { note: 5, reword: 5, unnote: 4, retry: 4, reload: 4, status: 2, value: 2, undo: 2, changeMany: 2 };
const steps = fc.record({
  who: fc.nat(2),
  action: fc.oneof(
    ...Object.entries({ ...weights, assign: 1, remove: 1, removeMany: 1 }).map(([name, weight]) => ({
      arbitrary: fc.constant(name),
      weight,
    })),
  ),
  row: fc.constantFrom(0, 0, 0, 1),
  pick: fc.nat(59),
  isReplyLost: fc.boolean(),
});

describeOnBothDatabases("the desk, worked in any order", (engine) => {
  test("loses nothing unseen, does nothing twice, and keeps its counts", async () => {
    const app = await startApp(engine);
    const owner = await app.logIn();
    const { step, outcomes } = makeDesk([
      await addMember(app, owner, "sales", "Ann Ames"),
      await addMember(app, owner, "sales", "Bob Bell"),
    ]);
    for (const each of fc.sample(steps, { seed: 18, numRuns: 250, unbiased: true })) await step(each);
    // A run that met no conflict would prove nothing.
    const refusals = ["change 409", "reword 409", "unnote 409", "remove 409", "many left", "many kept"];
    expect([...outcomes]).toEqual(expect.arrayContaining(refusals));
  });
});
