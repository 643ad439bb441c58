import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { workbookType } from "~/api/route";
import { csvRecords } from "~/domain/csv";
import { readDate } from "~/server/leads/import/read-date";
import { readTable } from "~/server/leads/import/read-table";
import { freshStorage } from "../support/databases";
import { startSiteProcess } from "../support/site-process";
import { describeOnBothDatabases, startApp } from "../support/test-app";

const clean = `Name,Email,Phone,Organization,Message,Date
José Oster,jose@example.org,727 555 0101,Example County,"Two sites, one firewall",2025-03-04
Ana Ruiz,ana@example.org,,,,2025-03-25
`;

async function importer(engine?) {
  const app = await startApp(engine);
  const admin = await app.logIn();
  async function send(body, query = "", type = "text/csv") {
    const headers = { cookie: admin.cookie, "content-type": type };
    return (await fetch(`${app.origin}/api/admin/leads/import?${query}`, { method: "POST", headers, body })).json();
  }
  return { app, admin, send, stored: async () => (await admin("GET", "/api/admin/leads")).body };
}

describeOnBothDatabases("an import", (engine) => {
  test("is previewed, mails nobody, and adds nothing when it is sent twice or at once", async () => {
    const { app, admin, send, stored } = await importer(engine);
    expect(await send(clean, "preview=true")).toMatchObject({ added: 2, skipped: 0, problems: [] });
    expect(await stored()).toEqual([]);
    const both = await Promise.all([send(clean), send(clean)]);
    expect(both[0].added + both[1].added).toBe(2);
    expect(await stored()).toMatchObject([
      { name: "Ana Ruiz", createdAt: "2025-03-25T04:00:00.000Z" },
      { name: "José Oster" },
    ]);
    expect((await admin("GET", "/api/admin/summary")).body.leads.contact.new).toBe(2);
    expect(await app.db.selectFrom("outbox").selectAll().execute()).toEqual([]);

    await app.sendContact({ name: "Pat", message: "Came by the form" });
    expect(await send("Name,Email,Message\nPAT,Pat@Example.org,Came by the form")).toMatchObject({
      added: 0,
      skipped: 1,
    });
  });
});

test("files as other programs save them give the same leads", async () => {
  const { send } = await importer();
  const { leads } = await send(clean, "preview=true");
  for (const file of [
    "\uFEFFLeads, March\r\n\r\nCreate Date;First Name;Last Name;E-mail Address;Mobile Phone;Company Name;Notes\r\n04.03.2025;José;Oster;jose@example.org;727 555 0101;Example County;Two sites, one firewall\r\n;;;;;;\r\n25.03.2025;Ana;Ruiz;Ana <ana@example.org>;;;\r\n",
    "EMAIL\tfull_name\tBusiness Phone\tMobile\tCompany\tComments\tDate\rmailto:jose@example.org\t José Oster \t\t727 555 0101\tExample County\tTwo sites, one firewall\tMar 4, 2025\rana@example.org\tAna Ruiz\t\t\t\t\t3/25/25",
    Buffer.from(clean, "latin1"),
    Buffer.from(`\uFEFF${clean}`, "utf16le"),
    clean.replace(
      /.*/,
      "Your Name,Person - Email - Work,Phone 2 - Value,Company / Account,Message (required),Submitted On",
    ),
  ])
    expect((await send(file, "preview=true")).leads).toEqual(leads);
});

test("what cannot be read is named by row, and can be settled", async () => {
  const { send } = await importer();
  const file = "Who,Where,Date\nAl,al@example.org,3/4/2025\n\nBo,not an address,\nCy,cy@example.org,,stray";
  expect((await send(file)).problems[0].message).toMatch("No column is matched to Email or Phone");
  const asked = await send(file, "columns=name,email,date");
  expect(asked).toMatchObject({ added: 0, ambiguousDate: "3/4/2025", problems: [{ row: 2 }, { row: 4 }, { row: 5 }] });
  expect(asked.problems[0].message).toMatch("could be read two ways");
  expect((await send(file, "columns=name,email,date&dates=day-first")).leads).toMatchObject([
    { date: "2025-04-03T04:00:00.000Z" },
  ]);

  expect((await send('Name,Email\nAl,al@example.org\n"Bo,bo@example.org\n')).detail).toMatch(
    "Row 3 has a quotation mark",
  );
  expect((await send(`Name,Email\n${"Al,al@example.org\n".repeat(50_001)}`)).detail).toMatch("more than 50,000 rows");
  expect((await send("\n")).detail).toBe("The file is empty.");
});

test.for([
  ["2025-07-04 15:30", "2025-07-04T19:30:00.000Z"],
  ["2025-07-04T15:30:00Z", "2025-07-04T15:30:00.000Z"],
  ["7/14/2025 12:05 AM", "2025-07-14T04:05:00.000Z"],
  ["14-Jul-25", "2025-07-14T04:00:00.000Z"],
  ["3/25/2025 9:00 AM CDT", "2025-03-25T14:00:00.000Z"],
  ["45852", "2025-07-14T04:00:00.000Z"],
  ["2025-02-30", undefined],
  ["soon", undefined],
])("the date %s is %s", ([cell, instant]) => expect(readDate(cell, undefined, "America/New_York")).toBe(instant));

test("any cells that we export are read back, wherever the pieces of a large file end", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'",;\n=+ñ😀0 a'), minLength: 1, maxLength: 40 });
  const rows = fc
    .sample(fc.tuple(cell, cell), { seed: 13, numRuns: 20_000 })
    .map(([a, b]) => [`${a}x`.trim(), `${b}x`.trim()]);
  const table = await readTable(Buffer.from(csvRecords([["Name", "Message"], ...rows])));
  const read = [];
  for await (const batch of table.batches()) read.push(...batch);
  expect(read).toEqual(rows.map((cells, index) => ({ row: index + 2, cells })));
});

test("a fault late in a file stores nothing, and an endless row is refused", async () => {
  const { send, stored } = await importer();
  const good = `Name,Email\n${"Al,al@example.org\n".repeat(9000)}`;
  for (const [rest, words] of [
    ['"Bo"b",bo@example.org\nCy,cy@example.org', "Row 9,002 has a quotation mark"],
    [`Bo${",".repeat(500)}`, "Row 9,002 has more than 500 columns"],
    [",".repeat(19_000_000), "Row 9,002 has more than 500 columns"],
    [`"${"x".repeat(19_000_000)}`, "or more than 1,000,000 characters"],
  ])
    expect((await send(good + rest)).detail).toMatch(words);
  expect(await stored()).toEqual([]);
});

test("the largest sheets, wordy or wide, are read under a 128 MB heap", async () => {
  const storage = await freshStorage();
  onTestFinished(storage.remove);
  const site = await startSiteProcess({ ...storage.env, NODE_OPTIONS: "--max-old-space-size=128" });
  onTestFinished(async () => void (await site.stop()));
  const headers = { cookie: (await site.logIn()).cookie, "content-type": "text/csv" };
  for (const [headings, cells, rows] of [
    ["Message", "We’d like a quote for the two sites. ".repeat(100), 4700],
    [Array.from({ length: 450 }, (_, column) => `Q${column}`), Array(450).fill("no"), 13_500],
  ] as const) {
    const lines = Array.from({ length: rows }, (_, row) => `O’Hara,o${row}@example.org,${cells}\n`);
    const body = `Name,Email,${headings}\n${lines.join("")}`;
    const response = await fetch(`${site.origin}/api/admin/leads/import?preview=true`, {
      method: "POST",
      headers,
      body,
    });
    expect(await response.json()).toMatchObject({ added: rows, problems: [] });
  }
});

test("one person's several deals are several leads, and a repeated row is named", async () => {
  const { send } = await importer();
  const deals = [
    "Jo,jo@example.org,Cabling,2025-01-15",
    "Jo,jo@example.org,Cameras,2025-01-15",
    "Jo,jo@example.org,Cameras,2026-01-15",
  ];
  const file = ["Name,Email,Service,Date", ...deals, deals[0]].join("\n");
  expect([await send(file), await send(file)]).toMatchObject([
    { added: 3, skippedRows: [5] },
    { added: 0, skipped: 4 },
  ]);
});

test("no cell is dropped in silence, and a stand-in for nothing costs no lead", async () => {
  const { send } = await importer();
  const { leads, problems } = await send(
    [
      "Name,Email,Business Phone,Mobile,Amount,Lead Status",
      'Al,n/a,727 555 0101,727 555 0102,"$1,250.50",Working - Contacted',
      "Bo,bo@example.org,-,,#REF!,Open - Not Contacted",
      "Cy,,1.72756E+10,,TBD,",
    ].join("\n"),
  );
  expect(leads).toMatchObject([
    { email: "", phone: "727 555 0101", message: "Other phone: 727 555 0102", value: 1250.5, status: "contacted" },
    { phone: "", value: null, status: "new" },
  ]);
  expect(problems).toMatchObject([{ row: 4, message: expect.stringContaining("shortened by a spreadsheet") }]);

  const amounts = await send("Email;Amount\na@example.org;1.25050E+03\nb@example.org;1.250,50", "preview=true");
  expect(amounts.leads).toMatchObject([{ value: 1250.5 }, { value: 1250.5 }]);

  const headless = await send("Di,di@example.org,\nEd,ed@example.org,727 555 0103", "columns=name,email,phone");
  expect(headless.leads).toMatchObject([{ name: "Di" }, { name: "Ed" }]);
});

test("the desk's own export adds nothing", async () => {
  const { app, send } = await importer();
  const { reference } = (await app.sendContact()).body;
  const file = `Reference,Name,Email,Notes\n${reference},Pat,pat@example.org,Called\nX-1,Al,al@example.org,`;
  expect(await send(file)).toMatchObject({ added: 1, skippedRows: [2] });
});

test("accents are intact however late and few they are", async () => {
  const plain = `Name,Message\n${"Pat Kowalski,We would like a quote for the cameras in the main office\n".repeat(4000)}`;
  for (const last of [Buffer.from("Peña O’Neil"), Buffer.from("Pe\xf1a O\x92Neil", "latin1")]) {
    const read = [];
    for await (const batch of (await readTable(Buffer.concat([Buffer.from(plain), last]))).batches())
      read.push(...batch);
    expect(read.at(-1).cells).toEqual(["Peña O’Neil"]);
  }
});

test("a cell's second value is kept, and an unusable cell costs no row", async () => {
  const { send } = await importer();
  const { leads, warnings, problems } = await send(
    [
      "Name,E-mail 1 - Value,Phone 1 - Value,Amount,Status,Date",
      "Al,al@example.org ::: al@example.net,727 555 0101 ::: 727 555 0102,,,",
      "Bo,/o=Example/cn=Recipients/cn=bo,727 555 0103,,,",
      "Cy,cy@example.org; cy@example.net,1.72756E+10,lots,Warm,soon",
    ].join("\n"),
  );
  expect(problems).toEqual([]);
  expect(leads).toMatchObject([
    {
      email: "al@example.org",
      phone: "727 555 0101",
      message: "Other email: al@example.net\n\nOther phone: 727 555 0102",
    },
    { email: "", phone: "727 555 0103", message: "Email, as written: /o=Example/cn=Recipients/cn=bo" },
    { email: "cy@example.org", phone: "", value: null, status: "new", date: null },
  ]);
  expect(leads[2].message).toMatch(/1.72756E.*cy@example.net.*lots.*Warm.*soon/s);
  expect(warnings).toMatchObject([{ row: 3 }, { row: 4 }]);
});

describeOnBothDatabases("a mended sheet", (engine) => {
  test("corrects its leads, spares what staff changed, and loses no row", async () => {
    const { admin, send, stored } = await importer(engine);
    const sheet = (...rows) => ["Name,Email,Phone,Company,Amount,Date", ...rows].join("\n");
    const cy = "Cy Dunn,cy@example.org,727 555 0103,,,";
    const first = sheet("Al Ostr,al@example.org,727 555 0101,Exmple,100,2025-03-04", "Bo,bo@,727 555 0102,,,soon", cy);
    const started = new Date().toISOString();
    await send(first);
    const path = `/api/admin/leads/${(await stored()).find(({ name }) => name === "Al Ostr").id}`;
    const { body: al } = await admin("GET", path);
    expect(al.timeline).toMatchObject([{ text: "Added by import" }]);
    expect(al.timeline[0].at >= started).toBe(true);
    expect((await admin("PATCH", path, { value: 900 })).status).toBe(200);

    const mended = sheet(
      "Al Oster,al@example.org,727 555 0111,Example,100,2025-03-04",
      "Bo,bo@example.org,727 555 0102,,,2025-03-05",
      cy.replace("0103", "0104"),
      cy,
      "Di Dunn,,727 555 0103,,,",
    );
    for (const query of ["preview=true", ""])
      expect(await send(mended, query)).toMatchObject({ added: 2, corrected: 2, skippedRows: [5] });
    for (const file of [mended, first]) expect(await send(file)).toMatchObject({ added: 0, corrected: 0 });
    expect((await stored()).toSorted((a, b) => (a.name + a.phone).localeCompare(b.name + b.phone))).toMatchObject([
      { name: "Al Oster", phone: "727 555 0111", organization: "Example", value: 900 },
      { email: "bo@example.org", message: "", createdAt: "2025-03-05T05:00:00.000Z" },
      { phone: "727 555 0103" },
      { phone: "727 555 0104" },
      { name: "Di Dunn" },
    ]);
  });
});

function workbook(sheets: Record<string, string>, shared = "", properties = "") {
  const each = (write) => Object.keys(sheets).map(write).join("");
  const parts = {
    "xl/workbook.xml": `<workbook><workbookPr ${properties}/><sheets>${each((name) => `<sheet name="${name}" r:id="${name}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((name) => `<Relationship Id="${name}" Type="x/worksheet" Target="${name}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="m/d/yy h:mm"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst>${shared}</sst>`,
  };
  for (const [name, rows] of Object.entries(sheets))
    parts[`xl/${name}.xml`] = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}
const textRow = (...cells) =>
  `<row>${cells.map((cell) => `<c t="inlineStr"><is><t>${cell}</t></is></c>`).join("")}</row>`;

test("a workbook is read as Excel shows it, and one that unpacks hugely is refused", async () => {
  const { send } = await importer();
  const header = textRow("Name", "Email", "Phone", "Date");
  const name = "<si><r><t>José </t></r><r><t>&amp; Co</t></r><rPh><t>sound</t></rPh></si>";
  for (const [day, properties] of [
    [45720.5, ""],
    [44258.5, 'date1904="1"'],
  ] as const) {
    const row = `<row r="5"><c r="A5" t="s"><v>0</v></c><c r="C5"><f>1+1</f><v>7.275550101E9</v></c><c r="D5" s="1"><v>${day}</v></c></row>`;
    const file = workbook({ Cover: textRow("Spring show"), Leads: header + row + textRow("Bo") }, name, properties);
    expect(await send(file, "preview=true", workbookType)).toMatchObject({
      leads: [{ name: "José & Co", email: "", phone: "7275550101", date: "2025-03-04T17:00:00.000Z" }],
      problems: [{ row: 6 }],
      unreadSheets: ["Cover"],
    });
  }

  const declaring = (bytes: number) => {
    const file = Buffer.from(workbook({ Leads: header.repeat(100) }));
    file.writeUInt32LE(bytes, file.lastIndexOf("PK\x01\x02") + 24);
    return file;
  };
  const repeated = '<row><c t="s"><v>0</v></c></row>'.repeat(100);
  for (const [file, words] of [
    [declaring(2_000_000_000), "too large once unpacked"],
    [declaring(100), "damaged"],
    [workbook({ Leads: header + repeated }, `<si><t>${"x".repeat(500_000)}</t></si>`), "too large once unpacked"],
    [workbook({ Leads: textRow("x".repeat(2_000_000)) }), "too large once unpacked"],
    [workbook({ Leads: header }).subarray(0, 300), "damaged"],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), "older Excel file"],
  ] as const)
    expect((await send(file)).detail).toMatch(words);
});
