import { expect, test } from "vitest";
import { shippedClaims } from "~/site/claims/shipped-claims";
import { withValue } from "~/site/data-paths";
import { contentIsEdited } from "../support/shipped-content";
import { addMember } from "../support/staff";
import { describeOnBothDatabases, startApp } from "../support/test-app";

const launch = "/api/admin/launch";
const itemsOf = async (admin) =>
  Object.fromEntries((await admin("GET", launch)).body.items.map((item) => [item.key, item]));
const change = (admin, key, value) => admin("POST", `${launch}/items/${key}/change`, { value });
const remove = (admin, key) => admin("POST", `${launch}/items/${key}/remove`);
const confirm = (admin, keys, done = true) => admin("PATCH", `${launch}/items`, { keys, done });
const read = async (app, path) => (await app.call("GET", path)).text;

async function edit(admin, id, field, value, publish = true) {
  const path = `/api/admin/content/${id}`;
  const { version, data } = (await admin("GET", path)).body;
  await admin("PUT", path, { version, data: withValue(data, field.split("."), value) });
  if (publish) expect((await admin("POST", `${path}/publish`)).status).toBe(200);
}

describeOnBothDatabases("the launch list", (engine) => {
  test.skipIf(contentIsEdited)("remembers who confirmed what, and changes a figure on every page", async () => {
    const app = await startApp(engine);
    const admin = await app.logIn();
    const editor = await addMember(app, admin, "editor");
    const fresh = await itemsOf(admin);
    expect(Object.keys(fresh)).toEqual(expect.arrayContaining(shippedClaims.map(({ key }) => key)));
    expect(fresh["mail-server"]).toMatchObject({ automatic: true, done: true });
    expect(await itemsOf(editor)).not.toHaveProperty("mail-server");

    await Promise.all([confirm(admin, ["years", "company-details", "nothing"]), confirm(editor, ["cmmc", "rfp"])]);
    await confirm(editor, ["years"]);
    await confirm(admin, ["rfp"], false);
    expect(await itemsOf(admin)).toMatchObject({
      years: { done: true, confirmed: { by: "Shared login", at: expect.any(String) } },
      cmmc: { done: true },
      rfp: { done: false },
      "company-details": { done: false },
    });

    // A page from an earlier release has the figure typed out, and a colleague is working on it.
    await edit(admin, "page.about", "hero.lead", "For over 20 years we have fixed things.");
    await edit(editor, "page.about", "hero.title", "Not ready yet", false);
    await edit(admin, "figures", "years", "9");
    expect((await itemsOf(admin)).years).toMatchObject({ done: false, label: "Over 20 or 9 years of experience" });
    for (const value of ["a dozen", "", "{company.name}"])
      expect((await change(admin, "years", value)).status).toBe(400);
    const { body } = await change(admin, "years", " 12 years");
    expect([body.changed.length, body.left]).toEqual([4, []]);
    expect((await change(admin, "years", "12")).body).toEqual({ changed: [], left: [] });
    expect(await read(app, "/")).toContain("12+ years");
    const about = await read(app, "/about");
    expect(about).toContain("For over 12 years we have fixed things.");
    expect(about).not.toMatch(/20 years|Not ready yet/);
    expect((await admin("GET", "/api/admin/content/page.about")).body.data.hero).toMatchObject({
      title: "Not ready yet",
      lead: "For over {company.figures.years} years we have fixed things.",
    });
    expect((await itemsOf(admin)).years.done).toBe(true);

    const post = (name, text) =>
      fetch(`${app.origin}/api/admin/articles/import`, {
        method: "POST",
        headers: { cookie: admin.cookie, "content-type": "text/markdown" },
        body: `# ${name}\n\n${text}`,
      });
    await post("quoting", "We have {company.figures.years} years behind us.");
    await post("own", "That switch ran for over 20 years.");
    for (const name of ["quoting", "own"]) await admin("POST", `/api/admin/content/article.${name}/publish`);
    await edit(admin, "form.contact", "questions.0.label", "Your name, for our over 20 years of records");
    const places = (await itemsOf(admin)).years.places.map(({ id }) => id);
    expect(places.filter((id) => /^(article|form)\./.test(id)).sort()).toEqual(["article.quoting", "form.contact"]);

    const price = await change(admin, "test-price", "70%");
    expect(await read(app, "/services/penetration-testing")).toContain('<rect width="70%"');
    expect(price.body.left.map(({ text }) => text)).toContain("About half the price");
    expect((await itemsOf(admin))["test-price"].done).toBe(false);
    await change(admin, "reports", "within a <week> $&");
    expect(await read(app, "/penetration-testing-quote")).toContain("Within a &lt;week&gt; $&amp;");
    expect((await change(admin, "cmmc", "Level 2")).status).toBe(409);
  });
});

test.skipIf(contentIsEdited)(
  "every figure and client can be removed, and the list follows the site",
  async () => {
    const app = await startApp();
    const admin = await app.logIn();
    expect((await remove(admin, "service.access-control")).status).toBe(200);
    expect(await itemsOf(admin)).not.toHaveProperty("door-figures");
    expect((await remove(admin, "service.access-control")).status).toBe(404);
    expect((await remove(admin, "privacy")).status).toBe(409);

    await edit(
      admin,
      "page.about",
      "sections.0.body",
      "We are in St. Petersburg. We have over 20 years here.\n\nCall us.",
    );
    for (const { key } of shippedClaims.filter(
      ({ key, group }) => /figures|clients/.test(group) && !/industries|purpose/.test(key),
    ))
      if ((await itemsOf(admin))[key]) expect((await remove(admin, key)).body.left, key).toEqual([]);
    const about = await read(app, "/about");
    expect(about).toContain("We are in St. Petersburg.</p>");
    expect(about).toContain("We have built and looked after networks");
    for (const path of ["/", "/capability", "/case-studies"])
      expect(await read(app, path)).not.toMatch(
        /charter school network|Florida county|24\/7|20\+? years|Certifications we/,
      );
  },
  120_000,
);
