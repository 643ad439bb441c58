import type { Context } from "../context";
import { uploadedFile } from "../http/read-form";
import type { Router } from "../http/router";
import { advance, listImports, readReport, requireImport } from "./imports";
import { planImport } from "./plan";
import { startUndo } from "./undo";
import { hasStarted, keepUploads } from "./uploads-zip";

export function wordpressRoutes(route: Router, context: Context): void {
  const { db } = context;
  async function requireWaiting(id: string): Promise<void> {
    if ((await requireImport(db, id)).stage !== "waiting") throw hasStarted;
  }

  route("POST /api/admin/wordpress/import", async ({ caller, body, savedRequestFiles }) => {
    const id = await planImport(context, caller, uploadedFile(savedRequestFiles).filepath);
    if (body.preview !== "true") await advance(db, id, ["waiting"], "running");
    return { id };
  });
  route("GET /api/admin/wordpress/import", () => listImports(db));
  route("GET /api/admin/wordpress/import/:id", ({ params }) => readReport(db, params.id));
  route("POST /api/admin/wordpress/import/:id/uploads", async ({ params: { id }, savedRequestFiles }) => {
    await requireWaiting(id);
    return { found: await keepUploads(db, id, uploadedFile(savedRequestFiles).filepath) };
  });
  route("POST /api/admin/wordpress/import/:id/start", async ({ params: { id } }) => {
    await requireImport(db, id);
    await advance(db, id, ["waiting"], "running");
  });
  route("DELETE /api/admin/wordpress/import/:id", async ({ params: { id } }) => {
    await requireWaiting(id);
    await db.deleteFrom("imports").where("id", "=", id).where("stage", "=", "waiting").execute();
  });
  route("POST /api/admin/wordpress/import/:id/undo", ({ params, caller }) => startUndo(context, params.id, caller));
}
