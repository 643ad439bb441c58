import { expect, test } from "vitest";
import { isShown, kinds, obstacleTo, withNewId } from "~/sections/section";
import { pageFromTemplate } from "~/site/page-templates";
import { startApp } from "../support/test-app";

test("every kind of section has a picture, and can be published as it starts", async () => {
  const app = await startApp();
  const admin = await app.logIn();
  const starts = (await admin("GET", "/api/admin/sections")).body;
  expect(starts.map(({ type }) => type)).toEqual(Object.keys(kinds));
  expect(starts.filter((start) => !isShown(start)).map(({ type }) => type)).toEqual([
    "badges",
    "logos",
    "past-work",
    "people",
    "testimonials",
  ]);

  const pages = [[], [], []];
  for (const start of starts) {
    const picture = await admin("GET", `/api/admin/sections/${start.type}/preview`);
    // A fresh site has no page of a case study to list.
    expect.soft(picture.text.includes(` id="${start.type}"`), start.type).toBe(start.type !== "case-studies");
    pages.find((sections) => !obstacleTo(start.type, sections)).push(withNewId(start));
  }
  expect((await admin("GET", "/api/admin/sections/constructor/preview")).status).toBe(404);

  const { hero, meta, ...plain } = pageFromTemplate("plain", "Kinds");
  const top = { hero: { ...hero, eyebrow: "All", lead: "Of them" }, meta: { ...meta, description: "All of them" } };
  for (const [index, sections] of pages.entries()) {
    const path = `/api/admin/content/custom.kinds-${index}`;
    await admin("PUT", path, { data: { ...plain, ...top, address: `kinds-${index}`, sections } });
    const { status, body } = await admin("POST", `${path}/publish`);
    expect.soft(status, body.detail).toBe(200);
  }

  const { matches } = (await admin("GET", "/api/admin/phrases?q=rough idea")).body;
  expect(matches).toMatchObject([{ label: "Questions and answers “Common questions” › Questions › 2 › Answer" }]);
  const cameras = (await admin("GET", "/api/admin/phrases?q=camera")).body.matches;
  expect(cameras.filter(({ id }) => id === "form.contact").map(({ field }) => field.split(".").at(-1))).toEqual([
    "label",
  ]);
});
