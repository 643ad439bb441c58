import { expect, test } from "vitest";
import { replacerOf } from "~/site/replace-words";
import { startApp } from "../support/test-app";

test.each([
  ["camera", "sensor", "Camera, cameras, CAMERA, cameraman", "Sensor, sensors, SENSOR, cameraman"],
  ["camera", "dome camera", "A camera and a dome camera", "A dome camera and a dome camera"],
  ["Access control", "Door entry", "Access Control is access\ncontrol", "Door Entry is door entry"],
  ["IT", "tech", "IT with it", "tech with it"],
  ["wifi", "WiFi", "wifi, Wifi, WiFi", "WiFi, WiFi, WiFi"],
  ["20", "25", "20 of 2020, 1.20 and 20,000", "25 of 2020, 1.20 and 20,000"],
  ["40%", "$& (half)", "40% of 140%", "$& (half) of 140%"],
  ["we're", "we are", "We’re here", "We are here"],
  ["name", "title", "{company.name} by name", "{company.name} by title"],
  [
    "camera",
    "lens",
    "[camera](/camera) camera@a.com /a/camera `camera`",
    "[lens](/camera) camera@a.com /a/camera `camera`",
  ],
  ["a@old.com", "a@new.com", "Write to a@old.com.", "Write to a@new.com."],
  ["camera", "*eye* [1]", "**camera**", "**\\*eye\\* \\[1\\]**"],
  ["free", "", "A **free** test, [free](/a) too", "A test, too"],
  ["1", "2", "1. Step 1[^1]", "1. Step 2[^1]"],
])("%s to %s in %j", (find, replace, before, after) => {
  const replacer = replacerOf(find, replace);
  expect(replacer(before, true)).toBe(after);
  expect(replacer(after, true)).toBe(after);
});

test("a phrase is previewed, replaced in drafts once, and published in all of them or none", async () => {
  const app = await startApp();
  const admin = await app.logIn();
  const replace = async (more = {}) =>
    (await admin("POST", "/api/admin/phrases/replace", { find: "camera", replace: "dome camera", ...more })).body;
  const entries = async () => (await admin("GET", "/api/admin/content")).body;
  const drafts = async () => (await entries()).filter(({ hasDraft }) => hasDraft);
  const publish = (documents) => admin("POST", "/api/admin/content/publish", { documents });
  const page = async (path) => (await app.call("GET", path)).text;
  async function edit(id, change) {
    const { data } = (await admin("GET", `/api/admin/content/${id}`)).body;
    await admin("PUT", `/api/admin/content/${id}`, { data: { ...data, ...change } });
  }
  const addresses = (await entries()).map(({ path }) => path);
  const { path } = (await entries()).find(({ id }) => id === "service.camera-surveillance");

  const preview = await replace({ preview: true });
  expect(preview.total).toBeGreaterThan(40);
  expect(await drafts()).toEqual([]);
  expect((await admin("POST", "/api/admin/phrases/replace", { find: " ", replace: "x" })).status).toBe(400);

  await admin("PUT", "/api/admin/content/article.half-typed", { data: { title: "A camera", tags: "x", quote: null } });
  const [{ id, field }] = preview.changes;
  const skip = [{ id, field }];
  const made = await replace({ skip });
  expect(made.total).toBe(preview.total);
  expect(made.earlierDrafts).toEqual([{ id: "article.half-typed", by: "Shared login" }]);
  expect((await replace({ skip })).changed).toEqual([]);
  expect((await replace({ preview: true })).changes).toMatchObject(skip);
  expect(await page(path)).not.toMatch(/dome camera/i);

  const seen = await drafts();
  await edit("service.camera-surveillance", { address: "Not an address" });
  expect((await publish(seen)).status).toBe(409);
  const refused = await publish(await drafts());
  expect([refused.status, refused.body.detail]).toEqual([422, expect.stringContaining("Last part of its address")]);
  expect(await drafts()).toHaveLength(seen.length);

  await edit("service.camera-surveillance", { address: "domes" });
  const ready = await drafts();
  await edit("company", { name: "Unfinished" });
  expect((await publish(ready)).body.published).toHaveLength(ready.filter(({ live }) => live).length);
  expect((await publish(ready)).body).toEqual({ published: [] });
  expect((await drafts()).map(({ id }) => id).sort()).toEqual([
    "article.half-typed",
    "company",
    "form.readiness-check",
  ]);
  const moved = (await app.call("GET", path)).headers.get("location");
  expect(await page(moved)).toContain("Dome camera");
  expect((await entries()).map(({ path }) => path)).toEqual([
    ...addresses.map((one) => (one === path ? moved : one)),
    null,
  ]);

  // A site with published words is established, and is not offered the guided start.
  expect((await admin("GET", "/api/admin/start")).body).toMatchObject({ offered: false, inUse: true });
});
