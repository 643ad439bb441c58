import { expectAccessible } from "./support/axe";
import { expectOutline } from "./support/page-outline";
import { expect, shippedTest as test } from "./support/test";

for (const [width, height] of [
  [390, 664],
  [320, 568],
])
  test(`the incident page leads with the phone number at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto("/incident");
    const call = page.getByRole("main").getByRole("link").first();
    await expect(call).toHaveText("Call (727) 555-0142");
    await expect(call).toHaveAttribute("href", "tel:+17275550142");
    await expect(call).toBeInViewport({ ratio: 1 });
    expect((await call.boundingBox()).height).toBeGreaterThanOrEqual(72);
  });

test("the incident page gives the steps, and says whom each deadline binds", ({ page }) =>
  expectOutline(page, {
    path: "/incident",
    sections: [
      { at: "#first-hour", items: 7 },
      {
        at: "#deadlines",
        items: 4,
        shows: ["12 hours RansomwareApplies to Counties and municipalities", "not legal advice"],
      },
      { at: "#report", shows: ["282.3186"] },
    ],
    buttons: [
      ["Call (727) 555-0142", "tel:+17275550142"],
      ["Send an Urgent Message", "/contact?urgent=1"],
      ["Plan a Rehearsal", "/contact"],
    ],
  }));

test("the incident page prints on one sheet, with the number and room to spare", async ({ page }) => {
  await page.goto("/incident");
  await expect(page.locator("#printed-sheet")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  for (const words of ["Call (727) 555-0142", "Isolate what is affected", "12 hours", "not legal advice"])
    await expect(page.getByRole("main")).toContainText(words, { useInnerText: true });
  await expect(page.locator(".button:visible")).toHaveCount(0);
  const margin = { top: "0.5in", right: "0.5in", bottom: "0.5in", left: "0.5in" };
  for (const height of ["11in", "10.3in"]) {
    const pdf = await page.pdf({ width: "8.5in", height, margin });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), height).toHaveLength(1);
  }
});

test("the footer leads a buyer to the ways, prices and documents", async ({ page }) => {
  await page.goto("/");
  const footer = page.getByRole("contentinfo");
  await expect(footer.getByRole("link", { name: "Incident Help" })).toHaveAttribute("href", "/incident");
  await expect(footer.getByRole("link", { name: "How to Buy" })).toHaveAttribute("href", "/how-to-buy");
  await expectOutline(page, {
    path: "/how-to-buy",
    sections: [
      { at: "#ways", items: 4 },
      { at: "#rules", items: 4, counts: { "a[href^='https://']": 4 }, shows: ["not legal advice"] },
      { at: "#prices", counts: { "tbody tr": 12 } },
      { at: "#request", items: 6 },
      { at: "#documents", items: 3 },
    ],
    buttons: [
      ["Send an RFP or Floor Plan", "/contact?files=1"],
      ["Get the Documents", "#documents"],
      ["Send Your Request", "/contact?files=1"],
      ["Download Statement", "/downloads/capability-statement.docx"],
      ["Open Printable Form", "/forms/penetration-testing-quote-request.html"],
      ["Request a Pentest Quote", "/penetration-testing-quote"],
      ["Invite Us to Bid", "/contact?files=1"],
    ],
  });
});

test("insurance, screening, contract vehicles and price ranges are hidden until filled in", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const admin = await site.logIn();
  async function publish(id, change) {
    const path = `/api/admin/content/${id}`;
    const { data, version } = (await admin("GET", path)).body;
    await admin("PUT", path, { version, data: { ...data, ...change(data) } });
    expect(await admin("POST", `${path}/publish`)).toMatchObject({ status: 200 });
    await page.reload();
  }
  await page.goto(`${site.origin}/how-to-buy`);
  await expect(page.locator("#vendor")).toHaveCount(0);
  await expect(page.locator("#prices")).not.toContainText(/Typical range|By quote|\$/);

  await publish("company", () => ({ contractVehicles: ["Sample contract"] }));
  await expect(page.locator("#vendor dt")).toHaveText(["Contract vehicles"]);

  const changes = {
    prices: ({ items }) => ({ items: [{ ...items[0], range: "$1 to $2" }, items[1]] }),
    vendor: () => ({ insurance: [{ label: "Liability", value: "Sample limit" }], screening: "Sample check" }),
  };
  await publish("page.how-to-buy", ({ sections }) => ({
    sections: sections.map((section) => ({ ...section, ...changes[section.type]?.(section) })),
  }));
  await expect(page.locator("#vendor dd")).toHaveText(["Sample contract", "Sample limit", "Sample check"]);
  await expect(page.locator("#prices td[data-column='Typical range']")).toHaveText(["$1 to $2", "By quote"]);
  await expectAccessible(page);
});
