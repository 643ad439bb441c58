import { readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { formWithFiles, samplePdf, sendWithFiles } from "../support/attachments";
import { staffAddress } from "../support/client";
import { samplePhoto } from "../support/pictures";
import { runBreakwater } from "../support/site-process";
import { describeOnBothDatabases, startApp } from "../support/test-app";

const megabyte = 1024 * 1024;

describeOnBothDatabases("a visitor's files", (engine) => {
  test("are stored once, downloaded by staff alone, backed up, and erased with the lead", async () => {
    const app = await startApp(engine);
    const admin = await app.logIn();
    const files = {
      "Plano ñ.PDF": samplePdf(megabyte + 5),
      "photo.heic": await samplePhoto(900, 600),
      "list.csv": Buffer.from("a;ñ\r\n", "latin1"),
      "all.zip": zipSync({ "a.txt": new Uint8Array(9) }),
    };
    const send = () => sendWithFiles(app, files, { bidDueOn: "2031-05-01" }, { "idempotency-key": "one" });
    const [first, again] = [await send(), await send()];
    expect([first.status, again.body]).toEqual([201, first.body]);
    expect(first.body.files).toEqual(Object.keys(files));

    const backup = join(app.env.DATA_DIR, "..", "backup.sqlite");
    for (const command of [
      ["backup", backup],
      ["restore", backup, "--force"],
    ])
      expect(await runBreakwater(command, app.env).exited).toBe(0);
    const { attachments, followUpOn } = (await admin("GET", `/api/admin/leads/${first.body.id}`)).body;
    expect([attachments.map(({ name }) => name), followUpOn]).toEqual([Object.keys(files), "2031-05-01"]);
    for (const { name, size, url } of attachments) {
      const response = await fetch(app.origin + url, { headers: { cookie: admin.cookie } });
      expect(response.headers.get("content-disposition")).toMatch(/^attachment;/);
      expect([size, Buffer.from(await response.arrayBuffer()).equals(files[name])]).toEqual([files[name].length, true]);
      expect((await app.call("GET", url)).status).toBe(401);
    }
    await expect
      .poll(() => app.smtp.to(staffAddress)[0])
      .toMatchObject({ attachments: [], text: expect.stringContaining("Plano ñ.PDF") });
    await admin("POST", "/api/admin/erase", { email: "pat@example.org" });
    expect(await app.db.selectFrom("file_chunks").select("id").execute()).toEqual([]);
  });

  test("that there is no room for cost no lead, and both sides are told", async () => {
    const app = await startApp(engine, { ATTACHMENT_QUOTA_MB: "1" });
    const send = (key) =>
      sendWithFiles(
        app,
        { "rfp.pdf": samplePdf(600_000) },
        { email: `${key}@example.org` },
        { "idempotency-key": key },
      );
    const replies = await Promise.all(["a", "b"].map(send));
    const full = replies.findIndex(({ body }) => body.filesNotKept);
    expect([replies[full].body.filesNotKept, replies[1 - full].body.filesNotKept]).toEqual([["rfp.pdf"], undefined]);
    expect((await send("ab"[full])).body).toEqual(replies[full].body);
    for (const address of [staffAddress, `${"ab"[full]}@example.org`])
      await expect.poll(() => app.smtp.to(address).some(({ text }) => text.includes("no room"))).toBe(true);
  });
});

test("a refused file is named, nothing is stored, and the same token then sends the rest", async () => {
  const app = await startApp();
  const captchaToken = await app.solveCaptcha();
  const five = Object.fromEntries([1, 2, 3, 4, 5].map((number) => [`${number}.txt`, "words"]));
  for (const [files, status] of [
    [{ "good.pdf": samplePdf(), "bad.pdf": "\x7fELF\x02\x01" }, 400],
    [{ "bad.pdf.EXE. ": samplePdf() }, 400],
    [{ "bad.ps1": "Get-Process" }, 400],
    [{ "bad.txt": Buffer.from("MZ\0\0\0") }, 400],
    [{ "bad.csv": "" }, 400],
    [{ ...five, "bad.txt": "words" }, 413],
    [{ "good.pdf": samplePdf(25 * megabyte), "bad.txt": "words" }, 413],
  ])
    expect(await sendWithFiles(app, files, { captchaToken })).toMatchObject({
      status,
      body: { detail: expect.stringContaining("“bad.") },
    });
  expect((await sendWithFiles(app, { "huge.pdf": samplePdf(26 * megabyte) }, { captchaToken })).status).toBe(413);
  expect(await app.db.selectFrom("leads").select("id").execute()).toEqual([]);
  expect((await sendWithFiles(app, five, { captchaToken })).status).toBe(201);
  expect(readdirSync(app.env.DATA_DIR).filter((name) => name.startsWith("upload"))).toEqual([]);
});

test("a bad captcha is answered before the files have arrived, and a cut upload stores nothing", async () => {
  const app = await startApp();
  async function sendHalf(fields) {
    const encoded = new Response(await formWithFiles(app, { "rfp.pdf": samplePdf(200_000) }, fields));
    const bytes = Buffer.from(await encoded.arrayBuffer());
    const headers = { "content-type": encoded.headers.get("content-type"), "content-length": bytes.length };
    const sent = request(`${app.origin}/api/contact`, { method: "POST", headers }).on("error", () => {});
    await new Promise((written) => sent.write(bytes.subarray(0, 100_000), written));
    return sent;
  }
  const refused = await sendHalf({ captchaToken: "made up" });
  expect(await new Promise((resolve) => refused.on("response", resolve)).then(json)).toMatchObject({
    errors: { captchaToken: expect.any(String) },
  });
  refused.destroy();

  const captchaToken = await app.solveCaptcha();
  (await sendHalf({ captchaToken })).destroy();
  expect((await sendWithFiles(app, { "rfp.pdf": samplePdf() }, { captchaToken })).status).toBe(201);
  expect(await app.db.selectFrom("files").select("bytes").execute()).toEqual([{ bytes: 2000 }]);
});

test("all kinds but programs are taken as people's programs save them, and staff are told of the bid", async () => {
  const app = await startApp();
  const files = {
    "countries.csv": "MZ,Mozambique\n",
    "suspicious.eml": "From: a@example.org\r\n\r\nOpen this",
    "prices.xlsm": zipSync({ "xl/vbaProject.bin": new Uint8Array(9) }),
    "RFP No. 24-017": samplePdf(),
    'Rack 19" plan.pdf': Buffer.concat([Buffer.from("Content-Type: application/pdf\r\n\r\n"), samplePdf()]),
  };
  const { body } = await sendWithFiles(app, files, { bidDueOn: "2031-05-01" });
  const { attachments } = (await (await app.logIn())("GET", `/api/admin/leads/${body.id}`)).body;
  expect(attachments.map(({ name }) => name)).toEqual(Object.keys(files));
  await expect.poll(() => app.smtp.to(staffAddress)[0]?.text).toMatch(/Bid due\W+May 1, 2031/);
});
