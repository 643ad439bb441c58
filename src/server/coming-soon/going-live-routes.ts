import { audit } from "../audit/audit";
import { keepWords } from "../content/keep-words";
import { siteArchive } from "../content/site-archive";
import type { Context } from "../context";
import { Problem } from "../http/problem";
import type { Router } from "../http/router";
import { setLive } from "./live";

/** A plain ZIP ends at 4 GB. This leaves room for the texts. */
const mostArchivedBytes = 3.8e9;

export function goingLiveRoutes(route: Router, context: Context): void {
  const { db, content } = context;

  route("PATCH /api/admin/launch", async ({ body, caller }) => {
    await content.change(async (db) => {
      await setLive(db, caller, body.live);
      if (body.live) await keepWords(db, content.shipped.sources);
    });
    return body;
  });

  route("GET /api/admin/website.zip", async ({ caller }, reply) => {
    const { bytes } = await db
      .selectFrom("files")
      .select(db.fn.sum("bytes").as("bytes"))
      .where(({ or, eb }) => or([eb("id", "like", "download-%"), eb("id", "like", `picture-${"_".repeat(20)}`)]))
      .executeTakeFirstOrThrow();
    if (Number(bytes) > mostArchivedBytes)
      throw new Problem(413, "The pictures and files are too much for one ZIP. Delete some, or take a backup.");
    await audit(db, caller, "export", "Downloaded the website");
    return reply
      .type("application/zip")
      .header("content-disposition", 'attachment; filename="website.zip"')
      .send(siteArchive(context));
  });
}
