import fc from "fast-check";
import Papa from "papaparse";
import { expect, test, vi } from "vitest";
import { csvRecords, withoutApostrophe } from "~/domain/csv";
import { answerCellsOf, everyCellOf } from "~/web/admin/leads/full-export";
import { splitAnswers } from "~/web/admin/leads/split-answers";
import { Sheet } from "~/web/admin/lists/sheet";
import { staffAddress } from "../support/client";
import { startStandIn } from "../support/http-stand-in";
import { describeOnBothDatabases, startApp } from "../support/test-app";

// The office clock is read from the page, and there is none here.
vi.mock("~/web/admin/office-time", () => ({ sortableTime: String }));

const reach = { id: "reach", type: "email", label: "Where to write", required: true };
const choices = ["a", "b"].map((id) => ({ id, label: `Choice, ${id}` }));
const typed = fc
  .array(fc.constantFrom("=1+1", '"', ",", "<b>", "ñ", "漢", "&amp;", "0"), { minLength: 1, maxLength: 4 })
  .map((parts) => `${parts.join("")}typed`);
const asked = fc.record({
  // Labels that the desk also uses, and that repeat.
  label: fc.constantFrom("Name", "Date", "Email", "Company", "Diet"),
  answer: fc.oneof(
    fc.tuple(fc.constantFrom("text", "paragraph"), typed).map(([type, text]) => ({ type, value: text, text })),
    fc.integer({ min: 0, max: 999 }).map((value) => ({ type: "number", value, text: String(value) })),
    fc.constantFrom(...choices).map(({ id, label }) => ({ type: "choice", choices, value: id, text: label })),
    fc.constant({ type: "choices", choices, value: ["a", "b"], text: "Choice, a, Choice, b" }),
  ),
});

async function publishForm(admin, slug, questions, more = {}) {
  const path = `/api/admin/content/form.${slug}`;
  const { thanks, acknowledgement } = (await admin("GET", "/api/admin/content/form.contact")).body.data;
  const data = { title: slug, button: "Send", thanks, acknowledgement, sales: true, questions, ...more };
  const saved = await admin("PUT", path, { version: (await admin("GET", path)).body.version ?? 0, data });
  expect(saved.status, saved.text).toBeLessThan(300);
  const published = await admin("POST", `${path}/publish`, { version: saved.body.version });
  expect(published.status, published.text).toBe(200);
}

async function send(app, slug, answers) {
  const sent = await app.call("POST", `/api/forms/${slug}`, { answers, captchaToken: await app.solveCaptcha() });
  expect(sent.status, sent.text).toBeLessThan(300);
  return sent.body;
}

async function mailTo(app, address, { reference }) {
  const find = () => app.smtp.to(address).find(({ subject }) => subject.includes(reference));
  await expect.poll(find).toBeDefined();
  return find().text;
}

function exported(leads, cellsOf) {
  const sheet = new Sheet();
  const rows = sheet.padded(leads.map((lead) => sheet.rowOf(cellsOf(lead))));
  const { data } = Papa.parse<string[]>(csvRecords([sheet.headings, ...rows]), { skipEmptyLines: true });
  return data.map((row) => row.map(withoutApostrophe));
}

describeOnBothDatabases("any form", (engine) => {
  test("the desk, the mail, the sheet and the webhook hold the same answers, through a change", async () => {
    const receiver = await startStandIn(({ response }) => response.writeHead(204).end());
    const secret = `whsec_${Buffer.alloc(32, 7).toString("base64")}`;
    const app = await startApp(engine, { WEBHOOK_URL: receiver.url, WEBHOOK_SECRET: secret });
    const admin = await app.logIn();
    const forms = fc.sample(fc.array(asked, { minLength: 2, maxLength: 8 }), { seed: 21, numRuns: 3 });
    for (const [index, form] of forms.entries()) {
      const slug = `random-${index}`;
      const first = form.map(({ label, answer }, at) => ({ id: `q${at}`, label, ...answer }));
      const second = first
        .slice(1)
        .reverse()
        .map((question) => ({ ...question, label: `Now ${question.id}` }));
      for (const version of [first, second]) {
        await publishForm(admin, slug, [reach, ...version.map(({ value, text, ...question }) => question)]);
        const email = `${slug}-${version.length}@example.org`;
        const values = Object.fromEntries(version.map(({ id, value }) => [id, value]));
        const receipt = await send(app, slug, { reach: email, ...values });
        const lead = (await admin("GET", `/api/admin/leads/${receipt.id}`)).body;
        expect(splitAnswers(lead).needs).toMatchObject(version.map(({ label, text }) => ({ label, value: text })));
        const mail = await mailTo(app, staffAddress, receipt);
        for (const { text } of version) expect(mail).toContain(text);
        expect(await mailTo(app, email, receipt)).not.toContain("typed");
        const posted = () => receiver.requests.find(({ body }) => body.includes(receipt.id));
        await expect.poll(posted).toBeDefined();
        expect(JSON.parse(posted().body).data.answers.slice(1)).toMatchObject(
          version.map(({ id, value, text }) => ({ id, value, text })),
        );
      }
      const leads = (await admin("GET", `/api/admin/leads?form=${slug}`)).body;
      const texts = second.map(({ text }) => text);
      const rows = [
        [...texts, ""],
        [...texts, first[0].text],
      ];
      const headings = [...second, first[0]].map(({ label }) => label);
      expect(exported(leads, answerCellsOf).map((row) => row.slice(2))).toEqual([headings, ...rows]);
      expect(
        exported(leads, everyCellOf)
          .slice(1)
          .map((row) => row.slice(-form.length)),
      ).toEqual(rows);
    }
  });

  test("a form has its own people to tell, and is in Results only if it brings sales", async () => {
    const app = await startApp(engine);
    const admin = await app.logIn();
    await publishForm(admin, "job", [reach], { sales: false });
    const tell = (email, told) => admin("PATCH", "/api/admin/recipients", { list: "leads", form: "job", email, told });
    expect((await tell(staffAddress, false)).status).toBe(409);
    await tell("jobs@example.com", true);
    expect((await tell(staffAddress, false)).body.told.leads).toEqual(["jobs@example.com"]);

    const receipt = await send(app, "job", { reach: "applicant@example.org" });
    await mailTo(app, "jobs@example.com", receipt);
    await mailTo(app, staffAddress, (await app.sendContact()).body);
    expect(app.smtp.to(staffAddress)).toHaveLength(1);
    expect((await admin("GET", "/api/admin/results?by=form")).body).toMatchObject([{ key: "contact", leads: 1 }]);
    await admin("PATCH", `/api/admin/leads/${receipt.id}`, { followUpOn: "2020-01-01" });
    expect((await admin("GET", "/api/admin/leads?due=true")).body).toEqual([]);

    await admin("POST", "/api/admin/content/form.job/unpublish");
    expect((await admin("GET", "/api/admin/leads/forms")).body).toContainEqual({
      slug: "job",
      title: "job",
      removed: true,
    });
    await admin("POST", "/api/admin/erase", { email: "applicant@example.org" });
    expect((await admin("GET", "/api/admin/leads?form=job")).body).toEqual([]);
  });
});
