import { expect, onTestFinished, test, vi } from "vitest";
import { trapField } from "~/domain/forms/form";
import { company } from "../../content/company";
import { eventsIn } from "../support/attachments";
import { staffAddress } from "../support/client";
import { addMember } from "../support/staff";
import { describeOnBothDatabases, startApp } from "../support/test-app";

const pager = "pager@example.com";

describeOnBothDatabases("an urgent lead", (engine) => {
  test("is never held, pages ten times an hour, stands first, and is announced again while New", async () => {
    const app = await startApp(engine, { URGENT_TO: pager });
    const admin = await app.logIn();
    const urgent = [];
    for (let sent = 0; sent < 11; sent++)
      urgent.push((await app.sendContact({ urgent: true, [trapField]: "x" })).body.id);
    const { body: later } = await app.sendContact({ message: "An ordinary message" });
    const count = (address, start) => app.smtp.to(address).filter(({ subject }) => subject.startsWith(start)).length;
    await expect.poll(() => [count(staffAddress, "URGENT: "), count(pager, "URGENT: ")]).toEqual([11, 10]);

    const listed = [];
    for (let next = "/api/admin/leads?limit=4"; next; ) {
      const { body, headers } = await admin("GET", next);
      listed.push(...body.map(({ id }) => id));
      next = /<(.+)>/.exec(headers.get("link") ?? "")?.[1];
    }
    expect(listed).toEqual([...urgent.toReversed(), later.id]);
    expect((await admin("GET", "/api/admin/submissions")).body[0].id).toBe(later.id);

    await admin("PATCH", `/api/admin/leads/${urgent[0]}`, { status: "contacted" });
    vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true, now: Date.now() + 15 * 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    await expect.poll(() => [count(staffAddress, "URGENT, still"), count(pager, "URGENT, still")]).toEqual([10, 9]);
  });

  test("needs only a phone and what happened, and is not announced again once it is corrected", async () => {
    const app = await startApp(engine);
    const report = async (fields, key = "refused") =>
      app.call(
        "POST",
        "/api/contact",
        { urgent: true, message: "Hacked", captchaToken: await app.solveCaptcha(), ...fields },
        { "idempotency-key": key },
      );
    for (const [fields, refused] of [
      [{ phone: "555" }, ["email"]],
      [{ email: "pat@" }, ["email"]],
      [{ email: "pat@example.org", message: " " }, ["message"]],
      [{ urgent: "yes" }, ["urgent"]],
      [{ urgent: null }, ["name", "email", "servicesInterested", "message"]],
    ])
      expect(Object.keys((await report(fields)).body.errors)).toEqual(refused);

    await report({ phone: "727 555 0198" }, "first");
    const { body: lead } = await report({ phone: "727 555 0199", earlierKeys: ["first"] }, "second");
    const mailAbout = () => app.smtp.to(staffAddress).find(({ subject }) => subject.includes(lead.reference));
    await expect.poll(mailAbout).toMatchObject({
      subject: expect.stringContaining("from 727 555 0199"),
      html: expect.stringMatching(/call the number below.*href="tel:\+17275550199"/s),
    });

    vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true, now: Date.now() + 15 * 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    const others = app.db.selectFrom("outbox").select(["kind", "lead_id"]).where("kind", "!=", "notification");
    await expect.poll(() => others.execute()).toEqual([{ kind: "urgent-reminder", lead_id: lead.id }]);
  });

  test("gives its place at the top to its correction, on pages of any size", async () => {
    const app = await startApp(engine);
    const admin = await app.logIn();
    const send = async (key, fields) =>
      (await app.sendContact({ message: `The ${key} message`, ...fields }, { "idempotency-key": key })).body.id;
    const oldest = await send("oldest");
    const replaced = await send("replaced", { urgent: true });
    const correction = await send("correction", { urgent: true, earlierKeys: ["replaced"] });
    const newest = await send("newest");
    async function listed() {
      const ids = [];
      for (let next = "/api/admin/leads?limit=1"; next && ids.length < 9; ) {
        const { body, headers } = await admin("GET", next);
        ids.push(body[0].id);
        next = /<(.+)>/.exec(headers.get("link") ?? "")?.[1];
      }
      return ids;
    }
    expect(await listed()).toEqual([correction, newest, replaced, oldest]);
    await admin("PATCH", `/api/admin/leads/${correction}`, { status: "contacted" });
    expect(await listed()).toEqual([newest, correction, replaced, oldest]);
    await admin("PATCH", `/api/admin/leads/${correction}`, { status: "spam" });
    expect((await listed())[0]).toBe(replaced);
  });
});

describeOnBothDatabases("a meeting", (engine) => {
  test("is a request until confirmed, and is then one event, however it is moved or cancelled", async () => {
    const app = await startApp(engine);
    const sam = await addMember(app, await app.logIn(), "sales");
    const preferredTimes = ["2037-03-06T10:00:00-05:00", "2037-03-09T10:00:00-04:00"];
    expect((await app.sendContact({ preferredTimes: [...preferredTimes, ...preferredTimes] })).status).toBe(400);
    const { body: lead } = await app.sendContact({
      name: 'Pat "P";\nATTENDEE:mailto:x@example.org',
      preferredTimes,
      timeZone: "America/Chicago",
    });
    await expect
      .poll(() => app.smtp.to("pat@example.org")[0]?.text)
      .toMatch(/nothing is booked yet.*9:00.AM Central Standard.*9:00.AM Central Daylight/s);

    const setTo = (meetingAt) => sam("PATCH", `/api/admin/leads/${lead.id}`, { meetingAt });
    expect((await setTo("2020-01-01T00:00:00Z")).status).toBe(400);
    const steps = [
      [preferredTimes[0], "REQUEST", "2037-03-06T15:00:00.000Z"],
      [preferredTimes[1], "REQUEST", "2037-03-09T14:00:00.000Z"],
      [null, "CANCEL", "2037-03-09T14:00:00.000Z"],
    ];
    for (const [sequence, [meetingAt, method, start]] of steps.entries()) {
      for (const { body } of await Promise.all([setTo(meetingAt), setTo(meetingAt)]))
        expect(body.status).toBe("contacted");
      for (const address of ["pat@example.org", sam.email])
        await expect
          .poll(() => eventsIn(app.smtp.to(address)).slice(sequence))
          .toMatchObject([{ method, start, sequence, to: [`mailto:${address}`] }]);
    }
    await setTo(preferredTimes[0]);
    await sam("PATCH", `/api/admin/leads/${lead.id}`, { details: { name: "Pat", email: "right@example.org" } });
    await expect
      .poll(() => eventsIn(app.smtp.to("right@example.org"))[0])
      .toMatchObject({ method: "REQUEST", sequence: 4 });
    await expect
      .poll(() => eventsIn(app.smtp.to("pat@example.org")))
      .toContainEqual(expect.objectContaining({ method: "CANCEL", sequence: 4, to: ["mailto:pat@example.org"] }));
    expect(new Set(eventsIn(app.smtp.mails).map(({ uid }) => uid)).size).toBe(1);
  });

  test("can be accepted by the firm's own mailbox, names any address, and is withdrawn from one that is removed", async () => {
    const app = await startApp(engine);
    const admin = await app.logIn();
    const email = "josé@example.org";
    const { body: lead } = await app.sendContact({ email, phone: "813-555-0199" });
    const change = (body) => admin("PATCH", `/api/admin/leads/${lead.id}`, body);
    await change({ meetingAt: "2037-03-06T15:00:00Z" });
    const guest = ["mailto:jos%C3%A9@example.org"];
    const sent = (method) => eventsIn(app.smtp.mails).filter((event) => event.method === method);
    await expect
      .poll(() => sent("REQUEST").map(({ to }) => to))
      .toEqual(expect.arrayContaining([guest, [`mailto:${staffAddress}`]]));
    for (const { organizer, to, uid, text } of sent("REQUEST")) {
      expect(to).not.toContain(organizer);
      expect(uid).toMatch(/^[\da-f-]{36}$/);
      expect(text).toContain(`PRODID:-//${company.name}//`);
      expect(text.replaceAll(/\r?\n /g, "")).toContain(";PARTSTAT=NEEDS-ACTION;");
    }

    await change({ details: { name: "José", email: "", phone: "813-555-0199" } });
    await expect.poll(() => sent("CANCEL")).toMatchObject([{ to: guest, sequence: 1 }]);
    const kept = () => app.db.selectFrom("outbox").select("id").where("former_address", "=", email).execute();
    expect(await kept()).toHaveLength(1);
    await admin("POST", "/api/admin/erase", { email });
    expect(await kept()).toEqual([]);
  });
});
