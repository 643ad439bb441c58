import Papa from "papaparse";
import { expect, test } from "vitest";
import { breakdowns } from "~/domain/results";
import { seedLeads } from "../support/seed";
import { describeOnBothDatabases, startApp } from "../support/test-app";

describeOnBothDatabases("money", (engine) => {
  async function openDesk() {
    const app = await startApp(engine);
    const admin = await app.logIn();
    const read = async (path) => (await admin("GET", `/api/admin/${path}`)).body;
    const change = (id, body) => admin("PATCH", `/api/admin/leads/${id}`, body);
    return { app, admin, read, change };
  }

  test("goes from an ad's click over the board to the results and Google's file", async () => {
    const { app, admin, read, change } = await openDesk();
    const { id } = (await app.sendContact({ source: { landingPage: "/", gclid: "Cj0K-a_1" } })).body;
    const forged = (await app.sendQuote({ source: { gclid: "=1+1" } })).body;
    const conversions = async (query = "") =>
      Papa.parse((await admin("GET", `/api/admin/results/conversions${query}`)).text, { skipEmptyLines: true }).data;

    for (const monthlyValue of ["$1,500.25/mo", "1500.25 per month", 1500.25])
      expect((await change(id, { status: "proposal", value: 4000, monthlyValue })).body.monthlyValue).toBe(1500.25);
    expect((await change(id, { monthlyValue: "1500 a year" })).status).toBe(400);
    const late = await change(id, { monthlyValue: 900, was: { monthlyValue: null } });
    expect([late.status, late.body.detail]).toEqual([409, expect.stringContaining("changed since")]);
    expect(await read("leads/board")).toEqual([
      { status: "new", count: 1, value: 0, monthlyValue: 0 },
      { status: "contacted", count: 0, value: 0, monthlyValue: 0 },
      { status: "qualified", count: 0, value: 0, monthlyValue: 0 },
      { status: "proposal", count: 1, value: 4000, monthlyValue: 1500.25 },
    ]);
    expect((await read("leads/board?kind=quote")).at(-1)).toMatchObject({ count: 0, value: 0 });
    expect(await read("leads?q=cj0k")).toEqual([]);
    expect(await conversions()).toHaveLength(1);

    await change(forged.id, { status: "won" });
    const { at } = (await change(id, { status: "won" })).body.timeline.at(-1);
    expect(await read("results/summary")).toMatchObject({ won: 2, value: 4000, monthlyValue: 1500.25 });
    expect(await conversions()).toEqual([
      ["Google Click ID", "Conversion Name", "Conversion Time", "Conversion Value", "Conversion Currency"],
      ["Cj0K-a_1", "Won lead", `${at.slice(0, 19).replace("T", " ")}+0000`, "22003.00", "USD"],
    ]);
    await change(id, { value: null, monthlyValue: null });
    expect((await conversions("?name=Sale,%20signed"))[1]).toMatchObject({ 1: "Sale, signed", 3: "" });
  });

  test("each figure of the results lists exactly its leads", async () => {
    const { app, read } = await openDesk();
    await seedLeads(app.env, 60, 40);
    await app.db.updateTable("leads").set({ source_key: "" }).where("status", "=", "lost").execute();
    await app.db.updateTable("leads").set({ sales: 0 }).where("status", "=", "contacted").execute();
    const { from, to, ...total } = await read("results/summary");
    const rows = [{ ...total, by: "", key: "" }];
    for (const by of breakdowns) rows.push(...(await read(`results?by=${by}`)).map((row) => ({ ...row, by })));
    expect(rows.map(({ key }) => key)).toContain("(other)");
    for (const { by, key, leads, won } of rows) {
      const list = `leads?${new URLSearchParams({ from, to, by, key })}`;
      expect([(await read(list)).length, (await read(`${list}&status=won`)).length], list).toEqual([leads, won]);
    }
  });

  test("an import carries the assignee and the monthly value, and keeps other columns", async () => {
    const { app, admin, read } = await openDesk();
    await admin("POST", "/api/admin/staff", { name: "Sam Lee", email: "sam@example.org", role: "sales" });
    async function send(mrr, query = "") {
      const body = `Name,Email,Deal owner,MRR,Stage,Seats\nAna,ana@example.org,"Lee, Sam",${mrr},Proposal,40\nBo,bo@example.org,Kim,,,`;
      const headers = { cookie: admin.cookie, "content-type": "text/csv" };
      return (await fetch(`${app.origin}/api/admin/leads/import?${query}`, { method: "POST", headers, body })).json();
    }
    const report = await send("$900/mo");
    expect(report).toMatchObject({ added: 2, warnings: [{ row: 3, message: expect.stringContaining("“Kim”") }] });
    expect(report.columns.at(-1)).toMatchObject({ field: "", kept: true });
    expect(await send("900")).toMatchObject({ added: 0, corrected: 0 });
    expect(await send("950", "columns=name,email,assignee,monthlyValue,status,")).toMatchObject({ corrected: 1 });
    const [ana] = await read("leads?q=ana@example.org");
    expect(ana).toMatchObject({ status: "proposal", assigneeName: "Sam Lee", monthlyValue: 950, message: "" });
    expect(ana.answers.at(-1)).toMatchObject({ label: "Seats", text: "40" });
    expect(app.smtp.mails.filter(({ subject }) => /assigned/.test(subject))).toEqual([]);
  });
});
