import { expect, test } from "vitest";
import { trapField } from "~/domain/forms/form";
import { addMember } from "../support/staff";
import { describeOnBothDatabases, startApp } from "../support/test-app";

async function deskWithLead(engine, fields = {}) {
  const app = await startApp(engine);
  const { body: receipt } = await app.sendContact(fields);
  const admin = await app.logIn();
  const found = async (q) =>
    (await admin("GET", `/api/admin/leads/counts?q=${encodeURIComponent(q)}`)).body.contact.new;
  return { app, admin, receipt, found, path: `/api/admin/leads/${receipt.id}` };
}

describeOnBothDatabases("a desk that several people work", (engine) => {
  test("of two changes from one version, one is made and the other is told of it", async () => {
    const { admin, path } = await deskWithLead(engine);
    const [{ version }] = (await admin("GET", "/api/admin/submissions")).body;
    await admin("POST", `${path}/notes`, { text: "A note makes nothing stale" });
    const replies = await Promise.all(["won", "contacted"].map((status) => admin("PATCH", path, { status, version })));
    const [made, stopped] = replies.toSorted((a, b) => a.status - b.status);
    expect([made.status, stopped.status]).toEqual([200, 409]);
    const { by, text } = made.body.timeline.at(-1);
    expect(stopped.body.detail).toContain(`${by}: ${text}`);
    expect((await admin("GET", path)).body).toMatchObject({ status: made.body.status, version: version + 1 });
    expect((await admin("DELETE", `${path}?version=${version}`)).body.detail).toContain(text);
    expect((await admin("PATCH", path, { status: "lost" })).body.status).toBe("lost");
  });

  test("a deletion stops at a note that its author has not seen", async () => {
    const { admin, path, receipt } = await deskWithLead(engine);
    const { body: note } = await admin("POST", `${path}/notes`, { text: "Signing Monday" });
    expect((await admin("DELETE", `${path}?seenUpTo=${receipt.createdAt}`)).body.detail).toContain("Signing Monday");
    expect((await admin("DELETE", `${path}?seenUpTo=${note.createdAt}`)).status).toBe(204);
  });

  test("a note that races a deletion either stops it or is refused", async () => {
    const { admin } = await deskWithLead(engine);
    for (let round = 0; round < 8; round++) {
      const { id, changedAt } = (await admin("POST", "/api/admin/leads", { name: "A", phone: "555 0100" })).body;
      const [deleted, noted] = await Promise.all([
        admin("DELETE", `/api/admin/leads/${id}?seenUpTo=${changedAt}`),
        admin("POST", `/api/admin/leads/${id}/notes`, { text: "Signing Monday" }),
      ]);
      expect(`${deleted.status} ${noted.status}`).toMatch(/204 404|409 201/);
    }
  });

  test("an address is found whole, also where the sentence runs on from it", async () => {
    const { found } = await deskWithLead(engine, { message: "a@x.org's boss, b@x.org- the buyer, c@x.org.No answer" });
    for (const name of "abc") expect(await found(`<${name}@x.org>`)).toBe(1);
    expect(await found("<a@x.or>")).toBe(0);
  });

  test("a suspect that is set to Lost sends nothing", async () => {
    const { admin, path } = await deskWithLead(engine, { [trapField]: "filled" });
    expect((await admin("PATCH", path, { status: "lost" })).body).toMatchObject({ status: "lost", deliveries: [] });
  });

  test("a note sent twice is stored once, and search follows its editing and deletion", async () => {
    const { admin, path, found } = await deskWithLead(engine);
    const send = (text) => admin("POST", `${path}/notes`, { text }, { "idempotency-key": "one" });
    const [first, second] = await Promise.all([send("Ask ana@example.org"), send("Ask ana@example.org")]);
    expect(second.body).toEqual(first.body);
    expect((await send("Other words")).status).toBe(422);
    expect((await admin("GET", path)).body.notes).toEqual([first.body]);
    expect(await found("ana@example.org")).toBe(1);

    const note = `${path}/notes/${first.body.id}`;
    expect((await admin("PATCH", note, { text: "Ask the clerk", was: first.body.text })).status).toBe(200);
    expect((await admin("PATCH", note, { text: "Stale", was: first.body.text })).status).toBe(409);
    expect([await found("ana@example.org"), await found("clerk")]).toEqual([0, 1]);
    expect([(await admin("DELETE", note)).status, (await admin("DELETE", note)).status]).toEqual([204, 404]);
    expect((await send("Ask ana@example.org")).body.detail).toContain("has since been deleted");
    expect([await found("clerk"), await found("firewall")]).toEqual([0, 1]);
  });

  test("search passes over the punctuation around a word", async () => {
    const { found, receipt } = await deskWithLead(engine, { name: "José Oster" });
    expect([await found("Oster, José"), await found(`[${receipt.reference}]`), await found("[")]).toEqual([1, 1, 0]);
    expect([await found("<PAT@example.org>"), await found("<at@example.org>"), await found("at@example.org")]).toEqual([
      1, 0, 1,
    ]);
  });

  test("news counts arrivals, and neither spam nor an account's own changes", async () => {
    const { app, admin, path } = await deskWithLead(engine);
    const sam = await addMember(app, admin, "sales");
    const { at } = (await admin("GET", "/api/admin/leads/news")).body;
    await app.sendQuote();
    await app.sendContact({ [trapField]: "filled" });
    const news = async (reader) => (await reader("GET", `/api/admin/leads/news?since=${at}`)).body;
    await sam("PATCH", path, { status: "won" });
    expect(await news(sam)).toMatchObject({ leads: 1, changed: [] });
    const { body: note } = await (await app.logIn())("POST", `${path}/notes`, { text: "From another shared session" });
    expect((await news(admin)).changed).toMatchObject([{ at: note.createdAt }]);
    expect((await admin("GET", "/api/admin/leads/news?since=yesterday")).status).toBe(400);
  });
});
