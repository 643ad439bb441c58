// Parsing and drawing every document is most of a start, so what a build has done once is stored for its next start.
import { createHash, randomUUID } from "node:crypto";
import type { Sources } from "~/site/site";
import type { Database } from "../db/tables";
import type { TextReader } from "./text-reader";

/** Another build may read a text differently. Source that runs unbuilt can change at any time. */
const build: string = import.meta.env.BUILD_ID ?? randomUUID();
const rowsAtOnce = 50;

/** It covers the reading too, so one that was damaged is made again. */
const fingerprintOf = (json: string, reading: string): string =>
  createHash("sha256").update(build).update(json).update(reading).digest("base64");

interface Stored {
  document_id: string;
  /** The revision's JSON. */
  data: string;
  fingerprint: string | null;
  reading: string | null;
}

export class KeptReadings {
  private readonly unkept = new Map<string, object>();

  constructor(private readonly texts: TextReader) {}

  /** Says whether this build has read and drawn `data` before. If so, its text is not read again. */
  recall(data: object, { document_id: id, data: json, fingerprint, reading }: Stored): boolean {
    const isKept = reading !== null && fingerprint === fingerprintOf(json, reading);
    if (isKept) this.texts.adopt(id, data, JSON.parse(reading));
    else this.unkept.set(id, data);
    return isKept;
  }

  /** Stores the new readings of what is being served. One that fails to be stored costs only time, at the next start. */
  async keep(db: Database, served: Sources): Promise<void> {
    const due = [...this.unkept].filter(([id, data]) => served[id] === data);
    for (const [id] of due) this.unkept.delete(id);
    while (due.length > 0) {
      const rows = due.splice(0, rowsAtOnce).flatMap(([id, data]) => {
        const reading = JSON.stringify(this.texts.soundReading(id, data));
        return reading ? { id, reading, fingerprint: fingerprintOf(JSON.stringify(data), reading) } : [];
      });
      if (rows.length === 0) continue;
      await db
        .insertInto("readings")
        .values(rows)
        .onConflict((conflict) =>
          conflict
            .column("id")
            .doUpdateSet(({ ref }) => ({ fingerprint: ref("excluded.fingerprint"), reading: ref("excluded.reading") })),
        )
        .execute();
    }
  }
}
