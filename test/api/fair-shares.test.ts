import { expect, onTestFinished, test, vi } from "vitest";
import { trapField } from "~/domain/forms/form";
import { keysPerDay } from "~/server/results/visit-counter";
import { samplePdf, sendWithFiles } from "../support/attachments";
import { describeOnBothDatabases, startApp } from "../support/test-app";

const from = (host: number) => ({ "x-forwarded-for": `203.0.113.${host}` });
const [stranger, buyer] = [from(1), from(2)];

async function open(engine, env = {}) {
  const app = await startApp(engine, { TRUST_PROXY: "1", ...env });
  const admin = await app.logIn();
  const read = async (path) => (await admin("GET", `/api/admin/${path}`)).body;
  const reached = async () => (await read("summary")).allowancesReached;
  const queued = async (kind) =>
    (
      await app.db
        .selectFrom("outbox")
        .select("lead_id")
        .where("kind", "=", kind)
        .where("state", "!=", "skipped")
        .execute()
    ).map(({ lead_id }) => lead_id);
  return { app, admin, read, reached, queued };
}

describeOnBothDatabases("one stranger cannot use up", (engine) => {
  test("the pager, which takes ten senders to silence, and the desk says so for an hour", async () => {
    const { app, reached, queued } = await open(engine, { URGENT_TO: "pager@example.com" });
    const send = async (sender) => (await app.sendContact({ urgent: true }, sender)).body.id;
    for (let sent = 0; sent < 10; sent++) await send(stranger);
    expect(await reached()).toEqual([]);
    const [junk, real] = [await send(stranger), await send(buyer)];
    expect(await queued("urgent-notice")).toContain(real);
    expect(await queued("urgent-notice")).not.toContain(junk);
    expect(await reached()).toEqual(["pager"]);

    for (let host = 3; host <= 11; host++) await send(from(host));
    expect(await queued("urgent-notice")).toHaveLength(19);
    vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true, now: Date.now() + 61 * 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect(await reached()).toEqual([]);
  });

  test("a buyer's words, acknowledgement or newsletter confirmation", async () => {
    const { app, admin, read, queued } = await open(engine);
    const sent = [];
    for (const sender of [...Array(6).fill(stranger), buyer]) sent.push((await app.sendContact({}, sender)).body.id);
    expect([(await read(`leads/${sent[5]}`)).status, (await read(`leads/${sent[6]}`)).status]).toEqual(["spam", "new"]);
    expect((await queued("acknowledgement")).sort()).toEqual([...sent.slice(0, 3), sent[6]].sort());

    const confirmations = [];
    for (const sender of [...Array(4).fill(stranger), buyer]) {
      await app.subscribe({ email: "pat@example.org" }, sender);
      confirmations.push((await queued("newsletter-confirmation")).length);
    }
    expect(confirmations).toEqual([1, 2, 3, 3, 4]);

    const counters = async () => (await app.db.selectFrom("rate_counters").select("id").execute()).length;
    const before = await counters();
    await admin("POST", "/api/admin/erase", { email: "pat@example.org" });
    // For each kind of mail: its total, its count of senders, and the two senders.
    expect(before - (await counters())).toBe(8);
  });

  test("the room for files, where spam gives way and a lead's files never do", async () => {
    const { app, admin, read, reached } = await open(engine, { ATTACHMENT_QUOTA_MB: "1" });
    const send = async (sender, kilobytes, fields = {}) => {
      const files = { "rfp.pdf": samplePdf(kilobytes * 1024) };
      return (await sendWithFiles(app, files, { message: `Our request comes to ${kilobytes} kB.`, ...fields }, sender))
        .body.id;
    };
    const kept = (...ids) =>
      Promise.all(
        ids.map(async (id) => {
          const { attachments, filesNotKept = [] } = await read(`leads/${id}`);
          expect([...attachments.map(({ name }) => name), ...filesNotKept]).toEqual(["rfp.pdf"]);
          return attachments.length > 0;
        }),
      );
    const held = { [trapField]: "x" };
    const junk = [await send(stranger, 200), await send(stranger, 250, held)];
    expect(await reached()).toEqual([]);
    junk.push(await send(stranger, 320));
    expect([await kept(...junk), await reached()]).toEqual([[true, true, false], ["files"]]);

    const first = await send(buyer, 400);
    const [small, late] = [await send(from(3), 100, held), await send(from(4), 150, held)];
    const tooLarge = await send(from(5), 500);
    expect(await kept(first, small, late, tooLarge, junk[1])).toEqual([true, true, false, false, true]);

    const second = await send(from(6), 300);
    expect(await kept(second, first, small, junk[0], junk[1])).toEqual([true, true, true, true, false]);

    await admin("PATCH", `/api/admin/leads/${junk[0]}`, { status: "spam" });
    const third = await send(from(7), 310);
    expect(await kept(third, second, first, small, junk[0])).toEqual([true, true, true, false, false]);
  });

  test("the room for files by held spam, even for a buyer on the same network", async () => {
    const { app, read } = await open(engine, { ATTACHMENT_QUOTA_MB: "1" });
    const send = async (sender, fields) =>
      (await sendWithFiles(app, { "rfp.pdf": samplePdf(250 * 1024) }, fields, sender)).body;
    for (const host of [1, 3, 4, 5]) await send(from(host), { [trapField]: "x" });
    for (const message of ["Here is our request.", "Here is its appendix."])
      expect((await read(`leads/${(await send(stranger, { message })).id}`)).attachments).toHaveLength(1);
  });

  test("the day's names of sources and campaigns", async () => {
    const { app, read, reached } = await open(engine);
    const browser = "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0";
    const visit = (sender, source) => app.call("POST", "/api/visit", source, { "user-agent": browser, ...sender });
    const keys = async (facet) => (await read(`results?by=${facet}`)).map(({ key }) => key);
    const madeUp = (name) => visit(stranger, { utm_source: `junk ${name}`, utm_campaign: `junk ${name}` });
    for (let number = 0; number <= keysPerDay; number++) await madeUp(number);
    await visit(buyer, { utm_source: "chamber", utm_campaign: "spring" });
    // Reading stores them, so the rest meet a day that is already full.
    expect(await keys("source")).toContain("chamber");
    await madeUp("late");
    await visit(stranger, { referrer: "https://www.google.com/" });
    await visit(stranger, {});
    await visit(from(3), { referrer: "https://county.example.org/", utm_campaign: "bids" });

    const [sources, campaigns] = [await keys("source"), await keys("campaign")];
    expect(sources).toEqual(expect.arrayContaining(["google", "direct", "county.example.org", "(other)"]));
    expect(campaigns).toEqual(expect.arrayContaining(["spring", "bids", "(none)", "(other)"]));
    expect(sources.filter((key) => key.startsWith("junk"))).toHaveLength(keysPerDay);
    expect(await reached()).toEqual(["visits"]);
  });
});
