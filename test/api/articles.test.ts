import { expect, test } from "vitest";
import { startApp } from "../support/test-app";

test("an imported file is one draft that replaces nothing, and is published once its links lead somewhere", async () => {
  const app = await startApp("sqlite");
  const admin = await app.logIn();
  async function importFile(body, query = "") {
    const headers = { cookie: admin.cookie, "content-type": "text/markdown" };
    const response = await fetch(`${app.origin}/api/admin/articles/import${query}`, { method: "POST", headers, body });
    return { status: response.status, ...(await response.json()) };
  }
  const file = "---\ntitle: We are hiring\nheroImage: /van.jpg\n---\n\nSee [the job](/nowhere).";
  const made = {
    status: 201,
    id: "article.we-are-hiring",
    path: "/blog/we-are-hiring",
    leftOut: ["heroimage"],
    undated: true,
  };
  expect(await Promise.all([importFile(file), importFile(file)])).toEqual([made, made]);
  expect(await importFile(`${file} More.`)).toMatchObject({ path: "/blog/we-are-hiring-2" });
  expect(await importFile(file, "?name=2024-03-05-jobs.md")).toMatchObject({ path: "/blog/jobs" });
  expect((await admin("GET", "/api/admin/content/article.jobs")).body.data.date).toBe("2024-03-05");
  expect(await importFile("Only words.")).toMatchObject({ status: 400, detail: expect.stringContaining("no title") });
  expect(await importFile("---\ntitle: A: b\n---")).toMatchObject({
    status: 400,
    detail: expect.stringContaining("line 2"),
  });
  expect((await app.call("GET", made.path)).status).toBe(404);

  const path = `/api/admin/content/${made.id}`;
  const { data } = (await admin("GET", path)).body;
  expect(data).toEqual({
    title: "We are hiring",
    body: "See [the job](/nowhere).",
    date: expect.stringMatching(/^20/),
  });
  expect((await admin("POST", `${path}/publish`)).body.errors.body).toContain("/nowhere");
  async function publish(change) {
    await admin("PUT", path, { data: { ...data, body: "See [us](/about).", ...change } });
    expect((await admin("POST", `${path}/publish`)).status).toBe(200);
  }
  await publish({});
  expect((await app.call("GET", made.path)).text).not.toMatch(/undefined|Conclusion/);
  expect((await app.call("GET", "/feed.xml")).text).toContain("<description>See us.</description>");
  await publish({ slug: "Careers" });
  expect((await app.call("GET", made.path)).headers.get("location")).toBe("/blog/careers");
  expect(await importFile("# Careers\n\nText.")).toMatchObject({ path: "/blog/careers-2" });

  const exported = `---\ntitle: The café’s generator\ncategories: [Field notes]\n---\n# Fuel\n\nAsk <a href="/about" rel="me">us</a>.`;
  const post = await importFile(Buffer.from(`\uFEFF${exported}`, "utf16le"), "?name=2023/06/07/fuel/index.md");
  expect(post).toEqual({ status: 201, id: "article.fuel", path: "/blog/fuel", leftOut: [] });
  for (const saved of [Buffer.from(exported), Buffer.from(exported.replace("’", "\x92"), "latin1")])
    expect(await importFile(saved, "?name=2023-06-07-fuel.md")).toEqual(post);
  expect((await app.call("GET", "/blog")).text).not.toContain("field-notes");
  expect((await admin("POST", "/api/admin/content/article.fuel/publish")).body.data).toEqual({
    title: "The café’s generator",
    category: "Field notes",
    date: "2023-06-07",
    body: "## Fuel\n\nAsk [us](/about).",
  });
  expect((await app.call("GET", "/blog")).text).toContain('value="field-notes"');
  expect((await app.call("GET", "/blog?category=field-notes")).text).toContain('href="/blog/fuel"');
});
