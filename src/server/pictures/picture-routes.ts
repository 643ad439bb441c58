import { picturePath } from "~/site/pictures";
import type { Context } from "../context";
import { uploadedFile } from "../http/read-form";
import type { Router } from "../http/router";
import { addPicture, deletePicture, describePicture, listPictures } from "./library";

export function pictureRoutes(route: Router, context: Context): void {
  route("GET /api/admin/pictures", () => listPictures(context));
  route("POST /api/admin/pictures", async ({ caller, body, savedRequestFiles }) => {
    const file = uploadedFile(savedRequestFiles, "picture");
    const { id, stilled } = await addPicture(context, caller, file.filepath, body.alt);
    return { id, url: picturePath(id), stilled: stilled || undefined };
  });
  route("PATCH /api/admin/pictures/:id", ({ caller, params, body }) =>
    describePicture(context, caller, params.id, body.alt),
  );
  route("DELETE /api/admin/pictures/:id", ({ caller, params }) => deletePicture(context, caller, params.id));
}
