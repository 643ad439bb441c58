import { randomBytes } from "node:crypto";
import { limits } from "~/domain/limits";
import type { Context } from "../context";
import type { Database } from "../db/tables";
import { second } from "../time";
import { rehearseLead, withoutKeeping } from "./rehearse-lead";

/** What is rolled back may never reach a full disk, so this commits as much as a long lead would. */
function writeProbe(db: Database): Promise<unknown> {
  const probe = { id: "health", value: randomBytes(limits.textLength).toString("base64") };
  return db
    .insertInto("secrets")
    .values(probe)
    .onConflict((conflict) => conflict.column("id").doUpdateSet(probe))
    .execute();
}

async function tryWriting(context: Context): Promise<void> {
  await withoutKeeping(context.db, (db) => rehearseLead({ ...context, db }));
  await writeProbe(context.db);
}

/** For work that anyone may set off: callers share its result until it is a second old. */
export function atMostOnceASecond<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let recent: Promise<Result> | undefined;
  const forget = (): void => {
    recent = undefined;
  };
  return () => {
    recent ??= work().finally(() => setTimeout(forget, second).unref());
    return recent;
  };
}

/** The check rejects while a lead could not be stored. */
export function healthCheck(context: Context): () => Promise<void> {
  const write = atMostOnceASecond(() => tryWriting(context));
  return async () => {
    await context.db.selectFrom("secrets").select("id").execute();
    await write();
  };
}
