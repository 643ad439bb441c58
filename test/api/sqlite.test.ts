import { randomBytes } from "node:crypto";
import { readdirSync, readlinkSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { backUp } from "~/server/backup/backup";
import { restore } from "~/server/backup/restore";
import { parseConfig } from "~/server/config/config";
import { openDatabase, sqlitePath } from "~/server/db/database";
import { matchesSearch } from "~/server/db/search";
import type { OutboxRow } from "~/server/db/tables";
import { release, renew } from "~/server/outbox/leases";
import { settledState } from "~/server/outbox/outcome";
import { freshStorage } from "../support/databases";
import { seedLeads } from "../support/seed";

const changes = vi.hoisted(() => [] as { path: string; stillOpen: string[] }[]);

function openFilesAt(path: string) {
  return readdirSync("/proc/self/fd")
    .map((descriptor) => {
      try {
        return readlinkSync(`/proc/self/fd/${descriptor}`);
      } catch {
        return "";
      }
    })
    .filter((target) => target.startsWith(path));
}

// Both still do their work. Linux allows what Windows refuses, so this notes what was open at that moment.
vi.mock("node:fs/promises", async (original) => {
  const fs = await original<typeof import("node:fs/promises")>();
  const watched =
    (change) =>
    (path, ...rest) => {
      changes.push({ path, stillOpen: openFilesAt(path) });
      return change(path, ...rest);
    };
  return { ...fs, rename: watched(fs.rename), rm: watched(fs.rm) };
});

async function seeded() {
  const storage = await freshStorage();
  onTestFinished(storage.remove);
  await seedLeads(storage.env, 3);
  return { ...storage, config: parseConfig(storage.env) };
}

async function opened() {
  const { config } = await seeded();
  const db = await openDatabase(config);
  onTestFinished(() => db.destroy());
  return { db, config };
}

describe("SQLite", () => {
  test("a blob comes back as the Buffer that went in", async () => {
    const { db } = await opened();
    const chunks = [Buffer.alloc(0), Buffer.from("a\0bc").subarray(1, 3), randomBytes(1_000_000)];
    await sql`create table chunks (bytes blob)`.execute(db);
    for (const chunk of chunks) await sql`insert into chunks values (${chunk})`.execute(db);

    const { rows } = await sql<{ bytes: Buffer }>`select bytes from chunks order by rowid`.execute(db);
    expect(rows.map(({ bytes }, index) => bytes.equals(chunks[index]))).toEqual([true, true, true]);
  });

  test("a search and a write do not wait for each other", async () => {
    const { db } = await opened();
    const search = () => db.selectFrom("leads").select("id").where(matchesSearch("example.org")).execute();
    await db.transaction().execute(async (transaction) => {
      await transaction.updateTable("leads").set({ search_text: "" }).execute();
      expect(await search()).toHaveLength(3);
    });
    expect(await search()).toEqual([]);
  });

  test("a statement sent during a transaction is no part of it", async () => {
    const { db } = await opened();
    let outside: Promise<unknown>;
    const failing = db.transaction().execute(async (transaction) => {
      outside = db.insertInto("secrets").values({ id: "outside", value: "" }).execute();
      await transaction.insertInto("secrets").values({ id: "inside", value: "" }).execute();
      // Refused only at the commit.
      await transaction
        .insertInto("idempotency_keys")
        .values({ id: "key", fingerprint: "", lead_id: "none", expires_at: "" })
        .execute();
    });
    await expect(failing).rejects.toThrow("FOREIGN KEY");
    await outside;
    expect(await db.selectFrom("secrets").select("id").execute()).toEqual([{ id: "outside" }]);
  });

  test("the record of a sent mail passes the writes that wait", async () => {
    const { db } = await opened();
    const order: string[] = [];
    const message = { id: "one", lease_id: "held", attempts: 0 } as OutboxRow;
    const writes = await db.transaction().execute(async () => {
      const waiting = {
        form: db.insertInto("secrets").values({ id: "form", value: "" }).execute(),
        renewal: renew(db, message),
        sent: release(db, message, settledState(message, { delivered: "sent" })),
      };
      await setImmediate();
      return Object.entries(waiting).map(([name, write]) => write.then(() => order.push(name)));
    });
    await Promise.all(writes);
    expect(order).toEqual(["sent", "form", "renewal"]);
  });

  test("a journal that is deleted just after a search loses nothing", async () => {
    const { db, config } = await opened();
    const store = (id: string) => db.insertInto("secrets").values({ id, value: "" }).execute();
    await store("before");
    await db.selectFrom("leads").select("id").where(matchesSearch("anyone")).execute();
    for (const suffix of ["-wal", "-shm"]) rmSync(sqlitePath(config) + suffix);
    await expect.poll(() => store("after")).toBeDefined();
    await db.destroy();

    const reopened = await openDatabase(config);
    onTestFinished(() => reopened.destroy());
    expect(await reopened.selectFrom("secrets").select("id").execute()).toHaveLength(2);
  });

  test.runIf(process.platform === "linux")("backup and restore rename and delete only closed files", async () => {
    const { config, folder } = await seeded();
    const backup = join(folder, "backup.sqlite");
    await backUp(config, backup);
    await restore(config, backup, true);
    await expect(restore(config, backup, false)).rejects.toThrow("--force");
    await expect(restore(config, "package.json", true)).rejects.toThrow("cannot be restored");

    expect(changes).toHaveLength(5);
    expect(changes.filter(({ stillOpen }) => stillOpen.length > 0)).toEqual([]);
    expect(openFilesAt(folder)).toEqual([]);
  });
});
