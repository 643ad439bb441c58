import { expect, test } from "vitest";
import { startApp } from "../support/test-app";

const email = { id: "email", type: "email", label: "Email" };

test("a form is made once, published, copied and deleted, within the limits", async () => {
  const app = await startApp();
  const admin = await app.logIn();
  const make = (title, questions = [email]) => admin("POST", "/api/admin/forms", { title, questions });
  const content = (method, path, body?) => admin(method, `/api/admin/content/${path}`, body);
  const made = { id: "form.open-day", slug: "open-day", path: "/forms/open-day" };
  expect(await make("Open Day")).toMatchObject({ status: 201, body: made });
  expect((await make("Open Day")).body).toEqual(made);
  expect((await content("POST", "form.open-day/publish")).body.data.sales).toBe(true);
  expect((await app.call("GET", made.path)).status).toBe(200);
  expect((await content("POST", "form.open-day/duplicate")).body.id).toBe("form.open-day-copy");

  const { data } = (await content("GET", "page.about")).body;
  data.sections.push({ id: "sign-up", type: "form", form: "open-day", title: "Join us" });
  await content("PUT", "page.about", { data });
  expect((await content("POST", "page.about/publish")).status).toBe(200);
  expect((await content("DELETE", "form.open-day")).status).toBeLessThan(300);
  expect((await app.call("GET", "/about")).status).toBe(200);
  expect((await make("Open Day")).body.slug).toBe("open-day-2");

  await make("Unreachable", [{ ...email, type: "text" }]);
  expect((await content("POST", "form.unreachable/publish")).status).toBe(422);
  expect((await make("Long", Array(61).fill(email))).status).toBe(400);
  const questions = [{ ...email, choices: Array(101).fill({}) }];
  expect((await content("PUT", "form.wide", { data: { questions } })).status).toBe(400);
  const forms = (await admin("GET", "/api/admin/content")).body.filter(({ id }) => id.startsWith("form."));
  for (let count = forms.length; count < 100; count++)
    expect((await content("PUT", `form.f${count}`, { data: {} })).status).toBe(200);
  expect((await make("One more")).body.detail).toContain("100 forms");
});

test("an old tab can still send after its form is changed, and after it is deleted", async () => {
  const app = await startApp();
  const admin = await app.logIn();
  const path = "/api/admin/content/form.news";
  await admin("POST", "/api/admin/forms", { title: "News", questions: [email] });
  const { version: revision, data } = (await admin("POST", `${path}/publish`)).body;
  const send = async (email, revision?) =>
    (
      await app.call("POST", "/api/forms/news", {
        answers: { email },
        revision,
        captchaToken: await app.solveCaptcha(),
      })
    ).status;

  const questions = [email, { id: "town", type: "text", label: "Town", required: true }];
  await admin("PUT", path, { data: { ...data, questions } });
  await admin("POST", `${path}/publish`);
  expect(await send("new@example.com")).toBe(400);
  expect(await send("old@example.com", revision)).toBe(201);
  await admin("DELETE", path);
  expect(await send("older@example.com", revision)).toBe(201);
});
