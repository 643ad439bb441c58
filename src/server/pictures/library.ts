import { createHash } from "node:crypto";
import type { LibraryPicture } from "~/api/pictures";
import { limits } from "~/domain/limits";
import { picturePath } from "~/site/pictures";
import type { PreparedPicture } from "~/workshop/for-server";
import { type Actor, audit } from "../audit/audit";
import { mentionFinder } from "../content/read-documents";
import type { Context } from "../context";
import type { Database } from "../db/tables";
import { storeFile } from "../files/file-store";
import { fieldProblem, Problem } from "../http/problem";
import { timeFromNow } from "../time";
import { fileIdOf } from "./picture-files";

const noSuchPicture = new Problem(404, "There is no such picture. A colleague may have deleted it.");

type NewPicture = PreparedPicture & { id: string; alt: string };

export async function readPicture({ workshop }: Context, path: string, alt: string): Promise<NewPicture> {
  const prepared = await workshop.make("preparePicture", { path });
  if ("refusal" in prepared) throw fieldProblem(400, "file", prepared.refusal);
  // The id follows from the file and its description, so an upload that is sent twice is one picture.
  return { ...prepared, alt, id: createHash("sha256").update(`${prepared.hash}${alt}`).digest("hex").slice(0, 20) };
}

export async function storePicture(transaction: Database, by: Actor, picture: NewPicture): Promise<void> {
  const { id, alt, width, height, transparent, files } = picture;
  await transaction
    .insertInto("pictures")
    .values({
      id,
      alt,
      width,
      height,
      transparent: Number(transparent),
      created_by: by.name,
      created_at: timeFromNow(),
    })
    .execute();
  for (const file of files)
    await storeFile(transaction, { id: fileIdOf(id, file.width), name: `${id}.webp`, picture_id: id }, [file.data]);
}

export async function addPicture(context: Context, by: Actor, path: string, alt: string): Promise<NewPicture> {
  const picture = await readPicture(context, path, alt);
  await context.content.change(async (db, { site }) => {
    if (site.pictures[picture.id]) return;
    if (Object.keys(site.pictures).length >= limits.pictures)
      throw new Problem(409, `There are ${limits.pictures} pictures already. Delete some that are not used.`);
    await storePicture(db, by, picture);
    await audit(db, by, "publishing", `Uploaded the picture "${alt}"`);
  });
  return picture;
}

export async function listPictures(context: Context): Promise<LibraryPicture[]> {
  await context.content.refresh();
  const placesOf = await mentionFinder(context);
  const rows = await context.db
    .selectFrom("pictures")
    .select(["id", "alt", "width", "height", "created_by as createdBy", "created_at as createdAt"])
    .orderBy("created_at", "desc")
    .execute();
  return rows.map((row) => ({ ...row, url: picturePath(row.id), usedIn: placesOf(row.id) }));
}

export function describePicture({ content }: Context, by: Actor, id: string, alt: string): Promise<void> {
  return content.change(async (db, { site }) => {
    if (!Object.hasOwn(site.pictures, id)) throw noSuchPicture;
    await db.updateTable("pictures").set({ alt }).where("id", "=", id).execute();
    await audit(db, by, "publishing", `Described a picture as "${alt}"`);
  });
}

export async function deletePicture(context: Context, by: Actor, id: string): Promise<void> {
  await context.content.refresh();
  await context.content.change(async (db, { site }) => {
    if (!Object.hasOwn(site.pictures, id)) throw noSuchPicture;
    const places = (await mentionFinder({ ...context, db }))(id).map(({ title }) => title);
    if (places.length > 0)
      throw new Problem(409, `This picture is used in: ${places.slice(0, 20).join(", ")}. Take it out there first.`);
    await db.deleteFrom("pictures").where("id", "=", id).execute();
    await audit(db, by, "publishing", `Deleted the picture "${site.pictures[id]?.alt}"`);
  });
}
