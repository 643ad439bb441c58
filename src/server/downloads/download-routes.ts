import { downloadPath } from "~/site/downloads";
import type { Context } from "../context";
import { uploadedFile } from "../http/read-form";
import type { Router } from "../http/router";
import { addDownload, deleteDownload, listDownloads, replaceDownload } from "./library";
import { readUpload } from "./read-upload";

export function downloadRoutes(route: Router, context: Context): void {
  route("GET /api/admin/files", () => listDownloads(context));
  route("POST /api/admin/files", async ({ caller, savedRequestFiles }) => {
    const upload = await readUpload(uploadedFile(savedRequestFiles));
    await addDownload(context, caller, upload);
    return { name: upload.name, url: downloadPath(upload.name) };
  });
  route("PUT /api/admin/files/:name", async ({ caller, params: { name }, savedRequestFiles }) => {
    await replaceDownload(context, caller, name, await readUpload(uploadedFile(savedRequestFiles)));
    return { name, url: downloadPath(name) };
  });
  route("DELETE /api/admin/files/:name", ({ caller, params }) => deleteDownload(context, caller, params.name));
}
