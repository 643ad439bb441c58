import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parseConfig } from "~/server/config/config";
import { flushErased, openDatabase, sqlitePath } from "~/server/db/database";
import { giveRoomBack } from "~/server/db/sqlite-room";
import { discardFilesOf, shredDiscarded, storeFile } from "~/server/files/file-store";
import { samplePdf, sendWithFiles } from "../support/attachments";
import { freshStorage } from "../support/databases";
import { describeOnBothDatabases, startApp } from "../support/test-app";

const secret = Buffer.concat([samplePdf(), Buffer.alloc(12_000_000, "door roster ")]);
const onDisk = (folder: string, words: string) =>
  readdirSync(folder).some((name) => name.startsWith("leads.") && readFileSync(join(folder, name)).includes(words));

describeOnBothDatabases("deleting a lead with large files", (engine) => {
  test("lets other writes in, spares other leads' files, and leaves none of its own", async () => {
    const app = await startApp(engine);
    const admin = await app.logIn();
    const { id } = (await sendWithFiles(app, { "vault.pdf": secret })).body;
    await sendWithFiles(app, { "kept.pdf": samplePdf() }, { message: "Another matter" });
    const chunks = async () => (await app.db.selectFrom("file_chunks").select("id").execute()).length;
    const counts = new Set([await chunks()]);
    let status: number;
    void admin("DELETE", `/api/admin/leads/${id}`).then((reply) => (status = reply.status));
    while (!status) counts.add(await chunks());

    expect([status, await chunks()]).toEqual([204, 1]);
    expect(counts.size).toBeGreaterThan(2);
    expect(await app.db.selectFrom("files").select("name").execute()).toEqual([{ name: "kept.pdf" }]);
    if (engine === "SQLite")
      expect(["door roster", "vault.pdf"].filter((words) => onDisk(app.env.DATA_DIR, words))).toEqual([]);
  });
});

test("a database of an earlier release finishes an erasure after a restart, and gives the room back", async () => {
  const storage = await freshStorage();
  onTestFinished(storage.remove);
  const config = parseConfig(storage.env);
  mkdirSync(config.dataDir, { recursive: true });
  copyFileSync("test/released/008-results/sqlite/leads.sqlite", sqlitePath(config));
  const before = await openDatabase(config);
  const lead = before.selectFrom("leads").select("id").orderBy("id").limit(1);
  await storeFile(before, { id: "plan", name: "plan.pdf", lead_id: (await lead.executeTakeFirst()).id }, [secret]);
  await discardFilesOf(before, lead);
  await before.destroy();

  const db = await openDatabase(config);
  onTestFinished(() => db.destroy());
  expect(statSync(sqlitePath(config)).size).toBeGreaterThan(secret.length);
  expect([await shredDiscarded(db), await giveRoomBack(db)]).toEqual([true, true]);
  await flushErased(db, config);
  expect(statSync(sqlitePath(config)).size).toBeLessThan(2_500_000);
  expect(onDisk(config.dataDir, "door roster")).toBe(false);
});
