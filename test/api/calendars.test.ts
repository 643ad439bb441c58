import { expect, test } from "vitest";
import { eventsIn } from "../support/attachments";
import { calendarFile, event, startFeed } from "../support/calendar-feed";
import { addMember } from "../support/staff";
import { describeOnBothDatabases, startApp } from "../support/test-app";

const offeredBy = async (app) => (await app.call("GET", "/api/meeting-times")).body;
const busyAt = (time) =>
  event(`DTSTART:${time.replace(/[-:]|\.000/g, "")}`, "DURATION:PT30M", "SUMMARY:Dentist", "LOCATION:Tampa");
const confirm = (person, lead, meetingAt, ifFree?) =>
  person("PATCH", `/api/admin/leads/${lead.id}`, { meetingAt, ifFree });
const calendarOf = async (person) => (await person("GET", "/api/admin/me/calendar")).body;

describeOnBothDatabases("meeting times", (engine) => {
  test("with one calendar, a confirmed time is not offered, clashes, and is freed with its lead", async () => {
    const app = await startApp(engine);
    const admin = await app.logIn();
    const time = (await offeredBy(app))[5];
    const leads = [];
    for (const name of ["ann", "bob"]) leads.push((await app.sendContact({ email: `${name}@example.org` })).body);
    const answers = await Promise.all(leads.map((lead) => confirm(admin, lead, time, true)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const [first, second] = answers[0].status === 200 ? leads : leads.toReversed();
    expect(answers.find(({ status }) => status === 409).body.detail).toContain(first.reference);
    expect(await offeredBy(app)).not.toContain(time);
    expect((await confirm(admin, first, time, true)).status).toBe(200);
    expect((await app.sendContact({ preferredTimes: [time] })).status).toBe(201);
    expect((await confirm(admin, second, time)).status).toBe(200);

    for (const name of ["cy", "dee", "eve", "flo"]) {
      leads.push(
        (await app.sendContact({ email: `${name}@example.org`, message: `A call for ${name}, please.` })).body,
      );
      expect((await confirm(admin, leads.at(-1), time)).status).toBe(200);
    }
    const [ann, bob, cy, , eve, flo] = leads;
    const several = [{ id: bob.id }, { id: cy.id }, { id: eve.id, version: 0 }];
    expect((await admin("DELETE", `/api/admin/leads/${ann.id}`)).status).toBe(204);
    expect((await admin("POST", "/api/admin/leads/bulk", { leads: several, remove: true })).body).toEqual({
      done: 2,
      stale: 1,
    });
    expect((await admin("GET", `/api/admin/leads/${eve.id}`)).body.meeting.cancelled).toBe(false);
    for (const name of ["dee", "eve"]) await admin("POST", "/api/admin/erase", { email: `${name}@example.org` });
    expect((await admin("DELETE", `/api/admin/leads/${flo.id}?cancelMeeting=false`)).status).toBe(204);
    expect(eventsIn(app.smtp.to("flo@example.org")).map(({ method }) => method)).not.toContain("CANCEL");
    for (const name of ["ann", "bob", "cy", "dee", "eve"])
      expect(eventsIn(app.smtp.to(`${name}@example.org`)).at(-1)).toMatchObject({ method: "CANCEL", start: time });
    expect(await offeredBy(app)).toContain(time);

    const { body: kept } = await app.sendContact();
    await confirm(admin, kept, time);
    await app.smtp.stop();
    expect((await admin("DELETE", `/api/admin/leads/${kept.id}?cancelMeeting=true`)).status).toBe(409);
    expect((await admin("GET", `/api/admin/leads/${kept.id}`)).body.meeting.cancelled).toBe(true);
    expect((await admin("DELETE", `/api/admin/leads/${kept.id}`)).status).toBe(204);
  });

  test("follow each host's feed, which stays secret and may fail", async () => {
    const app = await startApp(engine);
    const admin = await app.logIn();
    const sam = await addMember(app, admin, "sales", "Sam");
    const kim = await addMember(app, admin, "sales", "Kim");
    const [, , , busy, other] = await offeredBy(app);
    const feed = await startFeed(calendarFile(busyAt(busy)));
    const save = (person, body) => person("PATCH", "/api/admin/me", body);
    for (const body of [{ calendarUrl: "my calendar" }, { meetingLink: "javascript:alert(1)" }])
      expect(Object.keys((await save(sam, body)).body.errors)).toEqual(Object.keys(body));
    expect((await save(admin, { calendarUrl: feed.url })).status).toBe(403);

    const saved = await save(sam, { calendarUrl: ` ${feed.url.replace("http", "webcal")}\n` });
    await save(sam, { meetingLink: "meet.example.com/sam" });
    await expect.poll(() => offeredBy(app)).not.toContain(busy);
    const stored = await app.db.selectFrom("calendars").selectAll().execute();
    expect(JSON.stringify(stored)).not.toMatch(/Dentist|Tampa/);

    const { body: lead } = await app.sendContact();
    expect((await confirm(sam, lead, busy, true)).body.detail).toBe("Your calendar is busy then.");
    await confirm(sam, lead, other, true);
    expect(await offeredBy(app)).not.toContain(other);
    for (const address of ["pat@example.org", sam.email])
      await expect
        .poll(() => eventsIn(app.smtp.to(address))[0]?.text)
        .toContain("LOCATION:https://meet.example.com/sam");
    await save(kim, { meetingLink: "https://meet.example.com/kim" });
    expect(await offeredBy(app)).toEqual(expect.arrayContaining([busy, other]));
    await admin("PATCH", `/api/admin/staff/${kim.id}`, { disabled: true });

    feed.answer = 500;
    await save(sam, { calendarUrl: feed.url });
    await expect.poll(() => calendarOf(sam)).toMatchObject({ problem: expect.stringContaining("500") });
    expect(JSON.stringify([saved.body, await calendarOf(sam), app.logs])).not.toContain("private-4f9a");

    feed.answer = undefined;
    await save(sam, { calendarUrl: feed.url });
    await expect.poll(() => feed.requests).toBe(3);
    expect(await offeredBy(app)).not.toContain(busy);
    await save(sam, { calendarUrl: null });
    expect(await offeredBy(app)).toContain(busy);
    expect(await calendarOf(sam)).toMatchObject({ feedHost: null, meetingLink: "https://meet.example.com/sam" });
  });
});
