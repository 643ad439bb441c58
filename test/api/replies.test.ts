import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { fileMessage } from "~/server/leads/rows/messages";
import { addMember } from "../support/staff";
import { describeOnBothDatabases, startApp } from "../support/test-app";

async function desk(engine?) {
  const app = await startApp(engine);
  const owner = await app.logIn();
  const sam = await addMember(app, owner, "sales", "Sam Seller");
  const { body: lead } = await app.sendContact();
  const path = `/api/admin/leads/${lead.id}`;
  async function mailed(subject: string) {
    const find = () => app.smtp.to("pat@example.org").find((mail) => mail.subject.startsWith(subject));
    await expect.poll(find).toBeDefined();
    return find();
  }
  async function reply(words, files = [], key = crypto.randomUUID()) {
    const body = new FormData();
    body.append("reply", JSON.stringify({ subject: "Proposal", text: "Here it is.", ...words }));
    for (const file of files) body.append("files", file);
    const headers = { cookie: sam.cookie, "idempotency-key": key };
    const response = await fetch(`${app.origin}${path}/replies`, { method: "POST", headers, body });
    return { status: response.status, body: await response.json() };
  }
  return { app, owner, sam, lead, path, mailed, reply };
}

describeOnBothDatabases("a reply", (engine) => {
  test("takes a lead that nobody has, and ends its wait", async () => {
    const { app, owner, sam, lead, path, reply } = await desk(engine);
    const waiting = async () => [
      (await sam("GET", "/api/admin/leads/counts")).body.waiting,
      (await sam("GET", "/api/admin/leads?waiting=true")).body.map(({ id }) => id),
    ];
    const words = { subject: "Hello", text: "Hello" };
    expect((await owner("POST", `${path}/replies`, words)).body.assigneeId).toBeNull();
    await app.sendContact({ message: 'It says "waitingSince": today' });
    const from = { name: "", address: "pat@example.org" };
    await fileMessage(app.db, lead.id, { ...words, id: "a", direction: "in", from, to: [] });
    expect(await waiting()).toEqual([1, [lead.id]]);

    expect((await reply(words)).body.assigneeName).toBe("Sam Seller");
    expect(await waiting()).toEqual([0, []]);
    const kim = await addMember(app, owner, "sales", "Kim Other");
    expect((await kim("POST", `${path}/replies`, words)).body.assigneeName).toBe("Sam Seller");
  });

  test("carries its files, copies and signature once, and they are erased with the lead", async () => {
    const { app, owner, sam, lead, path, mailed, reply } = await desk(engine);
    await sam("PATCH", "/api/admin/me", { signature: "Sam Seller\r\n<Sales>" });
    expect((await sam("PATCH", "/api/admin/me", {})).body.signature).toBe("Sam Seller\n<Sales>");
    const bytes = randomBytes(700_000);
    const files = [new File([bytes], 'Propuesta "año".pdf'), new File(["a\nb"], "notes.txt")];
    const words = { cc: "Doe, Jo <jo@example.net>; PAT@example.org" };
    const tries = await Promise.all([reply(words, files, "a"), reply(words, files, "a")]);
    expect(tries.map(({ status }) => status)).toEqual([201, 201]);
    expect((await reply(words, files.slice(1), "a")).status).toBe(422);

    const mail = await mailed("Proposal");
    expect(mail).toMatchObject({
      subject: `Proposal (${lead.reference})`,
      recipients: ["pat@example.org", "jo@example.net"],
      cc: [{ address: "jo@example.net" }],
      attachments: [{ filename: 'Propuesta "año".pdf', mimeType: "application/pdf" }, { filename: "notes.txt" }],
    });
    expect(bytes.equals(Buffer.from(mail.attachments[0].content))).toBe(true);
    expect(mail.text).toContain("Here it is.\n\nSam Seller\n<Sales>");

    const { messages, attachments } = (await owner("GET", path)).body;
    expect([messages.length, attachments, app.smtp.to("jo@example.net").length]).toEqual([1, [], 1]);
    expect((await owner("GET", messages[0].attachments[1].url)).text).toBe("a\nb");
    await owner("POST", "/api/admin/erase", { email: "jo@example.net" });
    expect((await owner("GET", path)).text).not.toContain("jo@example.net");
    await owner("POST", "/api/admin/erase", { email: "pat@example.org" });
    expect(await app.db.selectFrom("file_chunks").select("id").execute()).toEqual([]);
  });
});

test("replies stay in one thread, and follow the latest answer", async () => {
  const { app, sam, lead, path, mailed, reply } = await desk();
  expect((await sam("GET", "/api/admin/inbox")).body).toEqual({ isRead: false });
  const thanks = await mailed("");
  await expect
    .poll(async () => (await sam("GET", path)).body.deliveries)
    .toContainEqual(expect.objectContaining({ kind: "acknowledgement", state: "sent" }));
  const send = (subject) => reply({ subject }).then(() => mailed(subject));
  const first = await send(`One ${lead.reference}`);
  expect(first).toMatchObject({ subject: `One ${lead.reference}`, inReplyTo: thanks.messageId });
  const second = await send("Two");
  expect(second.inReplyTo).toBe(first.messageId);

  const answer = { direction: "in", from: { name: "", address: "pat@example.org" }, to: [], subject: "", text: "Yes" };
  await fileMessage(app.db, lead.id, { ...answer, id: "a", headerId: "<a@example.org>" });
  await fileMessage(app.db, lead.id, { ...answer, id: "b", headerId: "<b>\nBcc: <x@example.org>" });
  await send("Three");
  const fourth = await send("Four");
  expect(fourth.inReplyTo).toBe("<a@example.org>");
  expect(fourth.references.split(/\s+/)).toEqual([
    ...[thanks, first, second].map(({ messageId }) => messageId),
    "<a@example.org>",
  ]);
});

test("what cannot be sent is refused by name, and a refused copy does not fail the reply", async () => {
  const { app, sam, path, mailed, reply } = await desk();
  const megabytes = (count, name) => new File([Buffer.alloc(count * 1024 * 1024, "a")], name);
  for (const [words, files, status, cause] of [
    [{ cc: "jo@example" }, [], 400, "jo@example"],
    [{}, [..."abcdef"].map((name) => new File(["a"], `${name}.txt`)), 413, "f.txt"],
    [{}, [megabytes(8, "a.pdf"), megabytes(8, "b.pdf")], 413, "15 MB"],
    [{}, [new File([], "empty.pdf")], 400, "empty.pdf"],
  ])
    expect(await reply(words, files)).toMatchObject({ status, body: { detail: expect.stringContaining(cause) } });
  expect((await sam("GET", path)).body).toMatchObject({ status: "new", messages: [] });

  app.smtp.faults.refuseRecipient = (address) =>
    address === "gone@example.net" ? "550 5.1.1 No such user" : undefined;
  await reply({ cc: "gone@example.net" }, [megabytes(15, "a.pdf")]);
  await mailed("Proposal");
  await expect
    .poll(async () => (await sam("GET", path)).body.deliveries)
    .toContainEqual(expect.objectContaining({ kind: "reply", state: "sent" }));
  expect((await sam("GET", path)).body.timeline.at(-1).text).toMatch(/copy .* not delivered.*gone@example.net/s);
});
