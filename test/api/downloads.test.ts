import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { copyRecords } from "~/server/backup/copy-records";
import { tooSlow } from "~/site/articles/body-problems";
import { Workshop } from "~/workshop/for-server";
import { describeOnBothDatabases, startApp } from "../support/test-app";

async function upload(site, { cookie }, name: string, bytes, replacing = "") {
  const body = new FormData();
  body.append("file", new Blob([bytes]), name);
  const method = replacing ? "PUT" : "POST";
  const reply = await fetch(`${site.origin}/api/admin/files${replacing && `/${replacing}`}`, {
    method,
    headers: { cookie },
    body,
  });
  return { ...(await reply.json()), status: reply.status };
}

/** Saves About with one section for each text. */
async function saveProse(admin, ...texts: string[]) {
  const path = "/api/admin/content/page.about";
  const { version, data } = (await admin("GET", path)).body;
  const added = texts.map((body, index) => ({ id: `new-${index}`, type: "text", eyebrow: "A", title: "B", body }));
  const sections = [...data.sections.filter(({ id }) => !id.startsWith("new-")), ...added];
  const saved = (await admin("PUT", path, { version, data: { ...data, sections } })).body;
  return { ...saved, publish: () => admin("POST", `${path}/publish`, { version: saved.version }) };
}

const zipOf = (...names: string[]) => zipSync(Object.fromEntries(names.map((name) => [name, strToU8("<a/>")])));

describeOnBothDatabases("files for visitors", (engine) => {
  test("a file is linked, replaced at its address, copied, and kept while it is used", async () => {
    const [site, copy] = [await startApp(engine), await startApp()];
    const admin = await site.logIn();
    const [name, url] = ["price-list-2026.pdf", "/files/price-list-2026.pdf"];
    const draft = await saveProse(admin, `See [our prices](${url}).`);
    expect((await draft.publish()).body.detail).toContain("where there is nothing");
    for (const _time of [1, 2])
      expect(await upload(site, admin, "Price List (2026).PDF", "%PDF-1 old")).toEqual({ status: 201, name, url });
    expect((await upload(site, admin, name, "%PDF-1 other")).status).toBe(409);
    expect((await draft.publish()).status).toBe(200);

    const first = await site.call("GET", url);
    expect(Object.fromEntries(first.headers)).toMatchObject({
      "content-type": "application/pdf",
      "content-disposition": `attachment; filename="${name}"`,
      "x-content-type-options": "nosniff",
      "cache-control": "no-cache",
    });
    const again = () => site.call("GET", url, undefined, { "if-none-match": first.headers.get("etag") });
    expect((await again()).status).toBe(304);
    expect((await upload(site, admin, "a.docx", zipOf("word/document.xml"), name)).detail).toContain("ends in .pdf");
    expect(await upload(site, admin, "final v2.pdf", "%PDF-1 new", name)).toEqual({ status: 200, name, url });
    expect((await again()).text).toBe("%PDF-1 new");
    expect(await site.db.selectFrom("files").select("name").execute()).toEqual([{ name }]);

    await copyRecords(site.db, copy.db);
    await (await copy.logIn())("GET", "/api/admin/files");
    expect((await copy.call("GET", url)).text).toBe("%PDF-1 new");

    const remove = () => admin("DELETE", `/api/admin/files/${name}`);
    expect((await admin("GET", "/api/admin/files")).body).toMatchObject([
      { bytes: 10, usedIn: [{ id: "page.about" }] },
    ]);
    expect((await remove()).status).toBe(409);
    await (await saveProse(admin)).publish();
    expect([(await remove()).status, (await remove()).status]).toEqual([204, 404]);
    expect((await site.call("GET", url)).status).toBe(404);
  });
});

test("a file must be what its name says", async () => {
  const site = await startApp();
  const admin = await site.logIn();
  for (const [name, bytes, reason] of [
    ["page.html", "<p>", "Choose a PDF"],
    ["page.pdf", "<p>", "is not one"],
    ["none.pdf", "", "empty"],
    ["old.xls", "x", "Save it as .xlsx"],
    ["sheet.docx", zipOf("xl/workbook.xml"), "not really a .docx"],
    ["macro.docx", zipOf("word/document.xml", "word/vbaProject.bin"), "macros"],
  ])
    expect(await upload(site, admin, String(name), bytes)).toMatchObject({
      status: 400,
      detail: expect.stringContaining(String(reason)),
    });
  expect((await upload(site, admin, "价格.pptx", zipOf("ppt/presentation.xml"))).url).toBe("/files/file.pptx");
});

test("prose is parsed elsewhere, under one deadline for its page, and plain words not at all", async () => {
  const site = await startApp();
  const admin = await site.logIn();
  const make = vi.spyOn(Workshop.prototype, "make");
  onTestFinished(() => make.mockRestore());
  expect((await saveProse(admin, "word ".repeat(150_000))).mistakes).toEqual({});
  expect(make).not.toHaveBeenCalled();

  // Each is read well within the deadline, and all of them take several times as long as it allows.
  const texts = Array.from({ length: 14 }, (_, index) => `${index} ${"*a ".repeat(22_000)}`);
  const { mistakes, publish } = await saveProse(admin, ...texts);
  expect(Object.values(mistakes)).toEqual([tooSlow]);
  expect((await publish()).status).toBe(422);
  expect(make.mock.calls).toEqual([["prose", texts]]);
});
