import { randomBytes } from "node:crypto";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { unzipSync } from "fflate";
import { sql } from "kysely";
import sharp from "sharp";
import { expect, test } from "vitest";
import { copyRecords } from "~/server/backup/copy-records";
import { deleteFile, openFile, storeFile } from "~/server/files/file-store";
import { paths, shareImagePath } from "~/site/paths";
import { draftWithPicture, pictureForm, uploadPicture } from "../support/pictures";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

const red = (width: number, height: number) => sharp({ create: { width, height, channels: 3, background: "red" } });
const bytesAt = async (site, path: string) => Buffer.from(await (await fetch(site.origin + path)).arrayBuffer());
const isRed = async (image: Buffer | Uint8Array, left: number, top: number) => {
  const [r, g] = await sharp(image).extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
  return r > 230 && g < 30;
};

describeOnBothDatabases("files", (engine) => {
  test("a file comes back whole, also from a copy, and goes with its owner", async () => {
    const [site, copy] = [await startApp(engine), await startApp()];
    await site.sendContact();
    const lead = await site.db.selectFrom("leads").select("id").executeTakeFirstOrThrow();
    const data = randomBytes(5_000_001);
    await site.db.transaction().execute(async (db) => {
      await storeFile(db, { id: "plan", name: "plan.pdf", lead_id: lead.id }, [data.subarray(0, 7), data.subarray(7)]);
      await storeFile(db, { id: "empty", name: "empty.txt" }, []);
    });
    await copyRecords(site.db, copy.db);
    for (const { db } of [site, copy])
      expect((await buffer((await openFile(db, "plan")).stream)).equals(data)).toBe(true);
    expect(await buffer((await openFile(site.db, "empty")).stream)).toHaveLength(0);

    const opened = await openFile(site.db, "plan");
    await site.db.deleteFrom("leads").execute();
    await expect(buffer(opened.stream)).rejects.toThrow();
    await deleteFile(site.db, "empty");
    for (const table of ["files", "file_chunks"] as const)
      expect(await site.db.selectFrom(table).select("id").execute()).toEqual([]);
  });

  test("a phone's photo is upright, bare, kept once, and cannot be deleted while it is used", async () => {
    const site = await startApp(engine);
    const admin = await site.logIn();
    const photo = await red(1200, 900)
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD3: { GPSLatitudeRef: "N" } })
      .jpeg()
      .toBuffer();
    const [{ id, url, status }, again] = await Promise.all([1, 2].map(() => uploadPicture(site, admin, photo)));
    expect([status, again.id]).toEqual([201, id]);
    const served = await sharp(await bytesAt(site, url)).metadata();
    expect([served.format, served.width, served.height, served.exif]).toEqual(["webp", 900, 1200, undefined]);
    expect((await site.call("GET", `${url}-400.webp`)).headers.get("cache-control")).toContain("immutable");

    expect((await draftWithPicture(admin, "page.capability", "meta.scene", "gone")).mistakes).toEqual({
      "meta.scene": expect.stringContaining("does not exist"),
    });
    const { title, path } = await draftWithPicture(admin, "page.capability", "meta.scene", id);
    const refused = await admin("DELETE", `/api/admin/pictures/${id}`);
    expect([refused.status, refused.body.detail]).toEqual([409, expect.stringContaining(title)]);
    await admin("POST", "/api/admin/content/page.capability/publish");
    await admin("PATCH", `/api/admin/pictures/${id}`, { alt: " A <red>\n door " });
    expect((await admin("GET", "/api/admin/pictures")).body).toMatchObject([
      { id, usedIn: [{ id: "page.capability" }] },
    ]);
    expect((await site.call("GET", path)).text).toContain('alt="A &lt;red&gt; door" width="900" height="1200"');
    expect(await isRed(await bytesAt(site, shareImagePath(path)), 900, 300)).toBe(true);
    const inWord = Object.entries(unzipSync(await bytesAt(site, paths.capabilityDocument))).filter(([name]) =>
      name.endsWith(".png"),
    );
    expect(await Promise.all(inWord.map(([, png]) => isRed(png, 5, 5)))).toContain(true);

    // An instance that nobody has yet asked for the picture has it at hand when the files cannot be read.
    const other = await startAppWith(site.env);
    await other.logIn();
    await sql`alter table files rename to away`.execute(site.db);
    const standIn = await other.call("GET", `${url}-400.webp`);
    expect([standIn.status, standIn.headers.get("cache-control")]).toEqual([200, "no-store"]);
    await sql`alter table away rename to files`.execute(site.db);

    await admin("POST", "/api/admin/content/page.capability/restore", { revision: "shipped" });
    await admin("POST", "/api/admin/content/page.capability/publish");
    expect((await admin("DELETE", `/api/admin/pictures/${id}`)).status).toBe(204);
    expect((await site.call("GET", url)).status).toBe(404);
    expect(await site.db.selectFrom("file_chunks").select("id").execute()).toEqual([]);
  });
});

test("each format is taken, the rest is refused with its cause, and only an upload may be slow", async () => {
  const site = await startApp();
  const admin = await site.logIn();
  const form = new Response(pictureForm(await red(8, 8).png().toBuffer(), "Slow"));
  const begin = (method: string, path: string, type: string, body: Buffer) => {
    const headers = { cookie: admin.cookie, "content-type": type, "content-length": body.length };
    const sending = request(site.origin + path, { method, headers, agent: false });
    sending.write(body.subarray(0, -9));
    const status = new Promise((resolve) =>
      sending.on("response", (reply) => resolve(reply.resume().statusCode)).on("error", resolve),
    );
    return { status, finish: () => sending.end(body.subarray(-9)) };
  };
  const slowUpload = begin(
    "POST",
    "/api/admin/pictures",
    form.headers.get("content-type"),
    Buffer.from(await form.arrayBuffer()),
  );
  const slowJson = begin("PATCH", "/api/admin/pictures/any", "application/json", Buffer.from('{"alt":"Slow too"}'));

  for (const format of ["png", "webp", "gif", "avif"] as const) {
    const { url } = await uploadPicture(site, admin, await red(40, 30).toFormat(format).toBuffer());
    expect(await isRed(await bytesAt(site, url), 20, 15), format).toBe(true);
  }
  const svg = (size: string) =>
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}><script>alert(1)</script><circle r="9"/></svg>`;
  const logo = await uploadPicture(site, admin, svg('viewBox="0 0 100 20"'));
  expect(await sharp(await bytesAt(site, logo.url)).metadata()).toMatchObject({
    format: "webp",
    width: 2000,
    hasAlpha: true,
  });

  const jpeg = await red(800, 600).jpeg().toBuffer();
  for (const [file, alt, status, words] of [
    ["\0\0\0\x18ftypheic\0\0\0\0mif1heic", "A", 400, "Export it as JPEG"],
    ["%PDF-1.7", "A", 400, "not a picture"],
    ["", "A", 400, "not a picture"],
    [jpeg.subarray(0, jpeg.length / 2), "A", 400, "damaged"],
    [svg('width="10000" height="6001"'), "A", 400, "61 megapixels"],
    [jpeg, " ", 400, "Describe the picture"],
    [Buffer.alloc(25 * 1024 * 1024 + 1), "A", 413, "25 MB"],
    [Buffer.alloc(26 * 1024 * 1024), "A", 413, "25 MB"],
  ] as const)
    expect(await uploadPicture(site, admin, file, alt), words).toMatchObject({
      status,
      detail: expect.stringContaining(words),
    });
  expect((await admin("POST", "/api/admin/pictures", { alt: "A" })).body).toMatchObject({
    status: 415,
    detail: expect.stringContaining("multipart/form-data"),
  });

  expect(await slowJson.status).toBe(408);
  slowUpload.finish();
  expect(await slowUpload.status).toBe(201);
});
