import { expect, test } from "vitest";
import { shippedSite } from "~/server/content/shipped";
import { formerMailbox } from "~/server/db/migrations/009-former-mailbox";
import { staffAddress } from "../support/client";
import { addMember } from "../support/staff";
import { describeOnBothDatabases, startApp } from "../support/test-app";

const path = "/api/admin/recipients";
const [pat, pager] = ["pat@example.com", "pager@example.com"];

/** Everyone but the visitor who has had mail about a lead, once its notices have left. */
async function toldOf(app, lead) {
  const unsent = app.db.selectFrom("outbox").select("id").where("lead_id", "=", lead.id).where("state", "=", "waiting");
  await expect.poll(() => unsent.execute()).toEqual([]);
  return app.smtp.mails
    .filter(({ subject }) => subject.includes(lead.reference) && subject.includes("New contact inquiry"))
    .flatMap(({ recipients }) => recipients.map((address) => address.toLowerCase()))
    .sort();
}
const toldOfNew = async (app, fields = {}) => toldOf(app, (await app.sendContact(fields)).body);

async function publishAddress(person, email) {
  const company = "/api/admin/content/company";
  const { data, version } = (await person("GET", company)).body;
  await person("PUT", company, { data: { ...data, email }, version });
  await person("POST", `${company}/publish`);
}

describeOnBothDatabases("who is told", (engine) => {
  test("starts from the settings, and is then an owner's choice", async () => {
    const app = await startApp(engine, { URGENT_TO: pager });
    const owner = await app.logIn();
    const sales = await addMember(app, owner, "sales", "Pat");
    const set = async (list, email, told, by = owner) => (await by("PATCH", path, { list, email, told })).status;
    expect((await owner("GET", path)).body.addresses).toEqual([
      { email: pat, name: "Pat", barred: null, lists: [] },
      { email: staffAddress, name: null, barred: null, lists: ["leads"] },
      { email: pager, name: null, barred: null, lists: ["urgent"] },
    ]);

    expect(await set("leads", pat, true, sales)).toBe(403);
    expect(await set("leads", "pat", true)).toBe(400);
    expect(await set("leads", staffAddress, false)).toBe(409);
    expect(await Promise.all([set("leads", " Pat@Example.com ", true), set("leads", pat, true)])).toEqual([200, 200]);
    // Of two owners who each remove the other's address, one is refused.
    expect((await Promise.all([set("leads", staffAddress, false), set("leads", pat, false)])).sort()).toEqual([
      200, 409,
    ]);
    await set("leads", pat, true);
    await set("leads", staffAddress, false);
    expect(await toldOfNew(app, { urgent: true })).toEqual([pager, pat]);
    await set("urgent", pager, false);
    expect(await toldOfNew(app, { urgent: true })).toEqual([pat]);
    expect((await owner("GET", "/api/admin/audit?kind=team")).body[0].text).toBe(
      `Stopped telling ${pager} of urgent leads`,
    );
  });

  test("a leaver or an editor is mailed nothing, not even what was waiting, and someone else is", async () => {
    const app = await startApp(engine, { MAIL_TO: "PAT@example.com", URGENT_TO: pat });
    const shared = await app.logIn();
    const sales = await addMember(app, shared, "sales", "Pat");
    const change = (body) => shared("PATCH", `/api/admin/staff/${sales.id}`, body);
    await change({ role: "editor" });
    expect(await toldOfNew(app)).toEqual([shippedSite().company.email]);
    await change({ role: "sales" });
    const owner = await addMember(app, shared, "owner");
    await shared("POST", "/api/admin/staff", { name: "Invited", email: "invited@example.com", role: "owner" });

    app.smtp.faults.refuseRecipient = (address) => (address.toLowerCase() === pat ? 550 : undefined);
    const { body: lead } = await app.sendContact({ urgent: true });
    const failed = app.db.selectFrom("outbox").select("id").where("state", "=", "failed");
    await expect.poll(() => failed.execute()).toHaveLength(2);
    await change({ disabled: true });
    app.smtp.faults = {};
    for (const { id } of await failed.execute()) await owner("POST", `/api/admin/outbox/${id}/retry`);
    expect(await toldOf(app, lead)).toEqual([owner.email]);
    expect((await owner("POST", "/api/admin/test-email")).body.detail).toContain(`for ${owner.email}:`);
    expect((await owner("PATCH", path, { list: "leads", email: pat, told: true })).status).toBe(409);

    await change({ disabled: false });
    expect(await toldOfNew(app)).toEqual([pat]);
  });

  test("when the firm's mailbox is the leaver's own, the mail waits for an owner's choice", async () => {
    const { email } = shippedSite().company;
    const app = await startApp(engine, { MAIL_TO: email });
    const owner = await app.logIn();
    const { id } = (await owner("POST", "/api/admin/staff", { name: "Pat", email, role: "sales" })).body;
    await owner("PATCH", `/api/admin/staff/${id}`, { disabled: true });
    const { body: lead } = await app.sendContact();
    const notice = app.db.selectFrom("outbox").selectAll().where("kind", "=", "notification");
    await expect
      .poll(() => notice.executeTakeFirst())
      .toMatchObject({ last_error: expect.stringContaining("nobody to tell"), finished_at: null });
    await owner("PATCH", path, { list: "leads", email: pager, told: true });
    await owner("POST", `/api/admin/outbox/${(await notice.executeTakeFirstOrThrow()).id}/retry`);
    expect(await toldOf(app, lead)).toEqual([pager]);
  });

  test("with no MAIL_TO, the company's address moves no lead mail, and an upgrade keeps the one in use", async () => {
    const app = await startApp(engine, { MAIL_TO: "" });
    const editor = await addMember(app, await app.logIn(), "editor");
    await publishAddress(editor, "office@firm.test");
    expect((await app.call("GET", "/contact")).text).toContain("office@firm.test");
    expect(await toldOfNew(app)).toEqual([shippedSite().company.email]);

    await formerMailbox.up(app.db);
    await publishAddress(editor, "private@elsewhere.test");
    expect(await toldOfNew(app)).toEqual(["office@firm.test"]);
  });
});
