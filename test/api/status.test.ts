import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { writeState } from "~/server/db/site-state";
import { lookForTrouble } from "~/server/status/troubles";
import { day, minute, timeFromNow } from "~/server/time";
import { samplePdf, sendWithFiles } from "../support/attachments";
import { staffAddress } from "../support/client";
import { freshStorage } from "../support/databases";
import { reportFreeDisk } from "../support/free-disk";
import { addMember } from "../support/staff";
import { describeOnBothDatabases, startApp } from "../support/test-app";

/** As another instance would, or this one after a restart: it shares nothing but the database. */
const look = ({ db, config, app }, changes = {}) =>
  lookForTrouble({ db, config: { ...config, ...changes }, log: app.log });
const notices = ({ db }) => db.selectFrom("outbox").selectAll().where("kind", "=", "trouble-notice").execute();
const subjects = ({ smtp }, to) =>
  smtp.to(to).flatMap(({ subject }) => /^[\w.]+\.[\w.]+: (.*)|^localhost: (.*)/.exec(subject)?.slice(1).join("") ?? []);

describeOnBothDatabases("a trouble", (engine) => {
  test("is named by /statusz, explained on the desk, and mailed to owners once, and once when over", async () => {
    const app = await startApp(engine, { SITE_URL: "http://firm.test" });
    const owner = await addMember(app, await app.logIn(), "owner");
    expect(await look(app)).toEqual([]);
    await writeState(app.db, "backupsExpectedAt", timeFromNow(-2.1 * day));
    await writeState(app.db, "backupProblem", "The bucket is gone.");
    expect(await look(app, { siteUrl: "http://localhost:3000" })).toEqual([]);
    await Promise.all([look(app), look(app), look(app)]);
    expect(await app.call("GET", "/statusz")).toMatchObject({ status: 503, body: { detail: "backup" } });
    expect((await owner("GET", "/api/admin/summary")).body.troubles).toMatchObject([
      { name: "backup", why: "None has been made yet. The cause: The bucket is gone." },
    ]);
    await expect.poll(async () => (await notices(app)).map(({ state }) => state)).toEqual(["sent"]);
    expect(app.smtp.to(owner.email).at(-1).text).toMatch(/The bucket is gone.*breakwater backup/s);

    await writeState(app.db, "backedUpAt", timeFromNow());
    await Promise.all([look(app), look(app)]);
    await expect
      .poll(() => subjects(app, owner.email))
      .toEqual(["No backup has succeeded for two days", "Backups are working again"]);
    await expect.poll(async () => (await app.call("GET", "/statusz")).status).toBe(200);
    expect(await notices(app)).toHaveLength(2);
  });

  test("with mail neither counts its own notice nor piles notices up, and full file room is one too", async () => {
    const app = await startApp(engine, { ATTACHMENT_QUOTA_MB: "10" });
    app.smtp.faults.refuseRecipient = () => 550;
    await sendWithFiles(app, { "scope.pdf": samplePdf(95_000) });
    expect(await look(app)).toEqual([]);
    const change = (kind, values) => app.db.updateTable("outbox").set(values).where("kind", "=", kind).execute();
    const waiting = { created_at: timeFromNow(-16 * minute), asked_at: timeFromNow(-16 * minute) };
    const tried = () => app.db.selectFrom("outbox").select("id").where("attempts", "=", 0).execute();
    await expect.poll(tried).toEqual([]);
    for (let spell = 0; spell < 2; spell++) {
      await change("notification", { ...waiting, next_attempt_at: timeFromNow(day) });
      expect(await look(app)).toEqual(["mail"]);
      await change("trouble-notice", waiting);
      await change("notification", { next_attempt_at: null });
      expect(await look(app)).toEqual([]);
      expect(await notices(app)).toHaveLength(1);
    }
    for (const [attachmentQuotaBytes, names] of [
      [108_000, []],
      [100_000, ["files"]],
      [108_000, ["files"]],
      [200_000, []],
    ])
      expect(await look(app, { attachmentQuotaBytes })).toEqual(names);
  });
});

test("a full disk and a certificate near its end are troubles until they are mended", async () => {
  const { folder, remove } = await freshStorage();
  onTestFinished(remove);
  const lasting = (days) => {
    const options = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -days ${days}`;
    execFileSync("openssl", [...options.split(" "), "-subj", "/CN=localhost"], { cwd: folder, stdio: "pipe" });
    return { key: readFileSync(join(folder, "key")), cert: readFileSync(join(folder, "cert")) };
  };
  const proxy = createServer(lasting(9), (socket) => socket.on("error", () => {})).listen(0, "127.0.0.1");
  onTestFinished(() => void proxy.close());
  await once(proxy, "listening");
  const { port } = proxy.address();
  const app = await startApp("SQLite", { SITE_URL: `https://127.0.0.1:${port}` });
  const freeTheDisk = reportFreeDisk(900 * 1024 ** 2);
  expect((await app.call("GET", "/statusz")).body.detail).toBe("disk, certificate");
  await expect.poll(() => subjects(app, staffAddress)).toHaveLength(2);

  freeTheDisk();
  await new Promise((closed) => proxy.close(closed));
  expect(await look(app)).toEqual(["certificate"]);
  proxy.setSecureContext(lasting(11));
  await once(proxy.listen(port, "127.0.0.1"), "listening");
  expect(await look(app)).toEqual([]);
});
