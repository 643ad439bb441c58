import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { staffAddress } from "../support/client";
import { addMember } from "../support/staff";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

const leads = "/api/admin/leads";

async function team(engine) {
  const app = await startApp(engine);
  const owner = await app.logIn();
  const sam = await addMember(app, owner, "sales", "Sam Seller");
  const ids = async (query, as = owner) => (await as("GET", `${leads}?${query}`)).body.map(({ id }) => id);
  return { app, owner, sam, ids };
}

function setClock(now) {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true, now: new Date(now) });
  onTestFinished(() => void vi.useRealTimers());
}

describeOnBothDatabases("working a lead", (engine) => {
  test("it gets an assignee, who is told, a follow-up, a value and a reason when lost", async () => {
    const { app, owner, sam, ids } = await team(engine);
    const [{ body: lead }, { body: other }] = [await app.sendContact(), await app.sendQuote()];
    const change = (body) => owner("PATCH", `${leads}/${lead.id}`, body);
    const { body } = await change({ assigneeId: sam.id, followUpOn: "2020-01-31", value: " $12,500.00 " });
    expect(body).toMatchObject({ assigneeName: "Sam Seller", followUpOn: "2020-01-31", value: 12_500, status: "new" });
    await expect.poll(() => app.smtp.to(sam.email).at(-1)?.subject).toMatch(`Assigned to you: Pat Núñez`);
    expect([await ids(""), await ids("assignee=me", sam), await ids("assignee=none"), await ids("due=true")]).toEqual([
      [other.id, lead.id],
      [lead.id],
      [other.id],
      [lead.id],
    ]);

    const editor = await addMember(app, owner, "editor");
    for (const bad of [{ assigneeId: editor.id }, { followUpOn: "2027-02-30" }, { value: "12.5k" }, { value: -1 }, {}])
      expect((await change(bad)).status, JSON.stringify(bad)).toBe(400);
    expect((await change({ status: "lost", lostReason: "Price" })).body).toMatchObject({
      lostReason: "Price",
      value: 12_500,
    });
    expect(await ids("due=true")).toEqual([]);
    expect((await change({ status: "qualified", value: null, assigneeId: null })).body).toMatchObject({
      lostReason: null,
      value: null,
      assigneeId: null,
    });
  });

  test("someone who is only invited is mailed no lead, and theirs is in the morning mail as nobody's", async () => {
    setClock("2027-01-19T10:00-05:00");
    const app = await startApp(engine);
    const owner = await app.logIn();
    const email = "mistyped@example.net";
    const { id } = (await owner("POST", "/api/admin/staff", { name: "Ty", email, role: "sales" })).body;
    const { body: lead } = await app.sendQuote();
    await owner("PATCH", `${leads}/${lead.id}`, { assigneeId: id, followUpOn: "2027-01-20" });
    await expect.poll(() => app.smtp.to(email).length).toBe(2);
    await app.call("POST", "/api/admin/password-reset", { email });
    vi.setSystemTime(new Date("2027-01-26T07:01-05:00"));
    await startAppWith(app.env);
    await expect.poll(() => app.smtp.to(staffAddress).at(-1)?.subject).toBe("1 lead is due today");
    expect(app.smtp.to(email).map(({ raw }) => raw.includes(lead.reference))).toEqual([false, false]);
  });

  test("a lead whose reply is refused falls due", async () => {
    const { app, owner, ids } = await team(engine);
    const { body: lead } = await owner("POST", leads, { name: "Gone", email: "gone@example.org" });
    app.smtp.faults.refuseRecipient = (to) => (to === lead.email ? "550 5.1.1 No such user" : undefined);
    await owner("POST", `${leads}/${lead.id}/replies`, { subject: "Hello", text: "Hello" });
    await expect.poll(() => ids("due=true")).toEqual([lead.id]);
  });

  test("the morning digest goes once from two instances, and to nobody with nothing due", async () => {
    setClock("2027-01-15T10:00-05:00");
    const { app, owner, sam } = await team(engine);
    const idle = await addMember(app, owner, "sales", "Ida Idle");
    const { body: lead } = await app.sendContact();
    await owner("PATCH", `${leads}/${lead.id}`, { assigneeId: sam.id });
    await startAppWith(app.env);
    // Monday the 18th is a holiday, so it falls overdue during Wednesday.
    vi.setSystemTime(new Date("2027-01-21T07:01-05:00"));
    const digests = (email) => app.smtp.to(email).filter(({ subject }) => /due today/.test(subject));
    await expect.poll(() => digests(sam.email)[0]?.text).toContain(lead.reference);
    await startAppWith(app.env);
    expect(await app.db.selectFrom("outbox").select("staff_id").where("kind", "=", "due-digest").execute()).toEqual([
      { staff_id: sam.id },
    ]);
    expect([digests(idle.email), digests(staffAddress)]).toEqual([[], []]);
  });

  test("a call is entered once, corrected, and joins the same person's and organization's leads", async () => {
    const { app, owner, ids } = await team(engine);
    const { body: form } = await app.sendContact();
    const { body: quote } = await app.sendQuote({ companyName: "The EXAMPLE County, Inc." });
    const add = (body) => owner("POST", leads, body, { "idempotency-key": "call" });
    expect((await add({ name: "Pat" })).body.detail).toMatch("email address or a phone number");
    const call = { name: "Pat", phone: "(727) 555-0199", email: "Pat <typo@example.org>" };
    const [{ body: added }, { body: again }] = [await add(call), await add(call)];
    expect(again.id).toBe(added.id);
    expect(added).toMatchObject({
      email: "typo@example.org",
      deliveries: [],
      related: [{ id: form.id, same: "phone" }],
    });

    const details = { ...call, email: "mailto:PAT@example.org", organization: "Example County" };
    const { body: corrected } = await owner("PATCH", `${leads}/${added.id}`, { details });
    expect(corrected.related).toMatchObject([
      { id: form.id, same: "email" },
      { id: quote.id, same: "organization" },
    ]);
    expect(JSON.stringify(corrected.timeline)).toContain("typo@example.org");
    expect(await ids("q=typo")).toEqual([]);
    expect((await owner("POST", "/api/admin/erase", { email: "Typo@example.org" })).body.struckFrom).toEqual([
      added.reference,
    ]);
    expect((await owner("GET", `${leads}/${added.id}`)).text).not.toContain("typo@");
  });

  test("a reply is sent once, from a person, and its delivery shows on the timeline", async () => {
    const { app, owner, sam } = await team(engine);
    const { body: lead } = await app.sendContact();
    const words = { subject: "Hello\r\nBcc: x@example.org", text: "One\nTwo\n\n<b>Three</b>", version: 0 };
    const reply = (as, key) => as("POST", `${leads}/${lead.id}/replies`, words, { "idempotency-key": key });
    const [first, second] = await Promise.all([reply(sam, "a"), reply(sam, "a")]);
    expect([first.status, second.status, second.body.status]).toEqual([201, 201, "contacted"]);
    expect((await reply(owner, "b")).body.detail).toContain("Sam Seller: Replied: Hello");

    const { deliveryId } = first.body.timeline.find(({ kind }) => kind === "reply");
    await expect
      .poll(async () =>
        (await sam("GET", `${leads}/${lead.id}`)).body.deliveries.filter(({ kind }) => kind === "reply"),
      )
      .toMatchObject([{ id: deliveryId, state: "sent" }]);
    const mail = app.smtp.mails.find(({ subject }) => subject.startsWith("Hello"));
    expect(mail).toMatchObject({ recipients: ["pat@example.org"], replyTo: [{ address: sam.email }] });
    expect(mail.raw).not.toMatch(/^auto-submitted/im);
    expect(mail.html).toMatch(/One<br\/>Two.*&lt;b&gt;Three/);
  });

  test("templates are changed by one person at a time", async () => {
    const { owner, sam } = await team(engine);
    const path = "/api/admin/reply-templates";
    const { version, templates } = (await sam("GET", path)).body;
    expect((await sam("PUT", path, { version, templates: templates.slice(1) })).status).toBe(200);
    expect((await owner("PUT", path, { version, templates: [] })).status).toBe(409);
    expect((await owner("GET", path)).body.templates).toEqual(templates.slice(1));
  });

  test("many are changed or deleted at once, but not one that a colleague has changed", async () => {
    const { app, owner, sam, ids } = await team(engine);
    for (const name of ["One", "Two", "Three"]) await owner("POST", leads, { name, phone: "727 555 0100" });
    const listed = async () => (await owner("GET", leads)).body.map(({ id, version }) => ({ id, version }));
    const seen = await listed();
    await sam("PATCH", `${leads}/${seen[0].id}`, { status: "won" });
    const bulk = async (chosen, change) => (await owner("POST", `${leads}/bulk`, { leads: chosen, ...change })).body;
    expect(await bulk(seen, { status: "contacted", assigneeId: sam.id })).toEqual({ done: 2, stale: 1 });
    await expect.poll(() => app.smtp.to(sam.email).filter(({ subject }) => /assigned/.test(subject))).toHaveLength(1);
    expect(await bulk([seen[0], ...(await listed()).slice(1)], { remove: true })).toEqual({ done: 2, stale: 1 });
    expect(await ids("status=won")).toEqual([seen[0].id]);
    expect((await owner("GET", "/api/admin/summary")).body.leads.contact).toMatchObject({
      new: 0,
      contacted: 0,
      won: 1,
    });
  });

  test("a number is found however it was typed, and a different one is not", async () => {
    const { owner, ids } = await team(engine);
    const add = async (phone, message = "") => (await owner("POST", leads, { name: "A", phone, message })).body.id;
    const [inMessage, extension, local] = [
      await add("none", "Call 813-555-0155."),
      await add("+1 (941) 867-5309 x12"),
      await add("555-7788"),
    ];
    await add("(813) 123-4555");
    for (const [q, found] of [
      ["8135550155", [inMessage]],
      ["tel:+1 813 555 0155", [inMessage]],
      ["941-867", [extension]],
      ["941.867.5309 ext. 12", [extension]],
      ["727 555 7788", [local]],
      ["813 555 1234", []],
    ])
      expect(await ids(`q=${encodeURIComponent(q)}`), q).toEqual(found);
  });

  test("leads of an earlier release gain what search and related leads need", async () => {
    const { app, ids } = await team(engine);
    const { body: lead } = await app.sendContact();
    await app.db.updateTable("leads").set({ derivation: 0, search_text: "" }).execute();
    await expect.poll(() => ids("q=7275550199")).toEqual([lead.id]);
  });
});

test("a proposal holds the scope, the method, the timeline and the price, and another lead's holds its request", async () => {
  const app = await startApp();
  const admin = await app.logIn();
  const { body: quote } = await app.sendQuote({ companyName: "A & B <Schools>" });
  await admin("PATCH", `${leads}/${quote.id}`, { value: 18_000, monthlyValue: 500 });
  async function wordsOf({ id }) {
    const response = await fetch(`${app.origin}${leads}/${id}/proposal`, { headers: { cookie: admin.cookie } });
    return strFromU8(unzipSync(new Uint8Array(await response.arrayBuffer()))["word/document.xml"]);
  }
  const words = await wordsOf(quote);
  for (const part of [
    "A &amp; B &lt;Schools&gt;",
    "254",
    "Not during exams.",
    "$18,000 + $500 a month",
    quote.reference,
  ])
    expect(words).toContain(part);

  const { body: message } = await app.sendContact({ message: "Cameras for two sites" });
  const { body: call } = await admin("POST", leads, { name: "Lee", phone: "727 555 0100", message: "A slow payer" });
  const general = await wordsOf(message);
  for (const part of ["Cameras for two sites", "Pat Núñez", "To be confirmed"]) expect(general).toContain(part);
  expect(general).not.toMatch(/penetration|intruder|\$\d/i);
  expect(await wordsOf(call)).not.toContain("A slow payer");
});
