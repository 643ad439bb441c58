import { expect, test } from "vitest";
import check from "../../content/forms/readiness-check";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

const page = "/forms/readiness-check";
const document = "/api/admin/content/form.readiness-check";
const rated = check.questions.filter((question) => "choices" in question);

async function send(app, points, more = {}) {
  const choices = rated.map(({ id }, index) => [
    id,
    ["no", "partly", "yes"][Math.min(2, Math.max(0, points - 2 * index))],
  ]);
  const answers = {
    ...Object.fromEntries(choices),
    name: "Pat",
    email: "pat@example.org",
    organization: "Example County",
  };
  return app.call("POST", `/api${page}`, { answers, captchaToken: await app.solveCaptcha(), ...more });
}

describeOnBothDatabases("the readiness check", (engine) => {
  test("is off the site until it is published, however it is edited, and then stays on", async () => {
    const app = await startApp(engine);
    const admin = await app.logIn();
    const statuses = async (site) => [
      (await site.call("GET", page)).status,
      (await send(site, 0, { revision: 0 })).status,
    ];
    const entry = (await admin("GET", "/api/admin/content")).body.find(({ id }) => id === "form.readiness-check");
    expect(entry).toMatchObject({ title: check.title, live: false });
    expect((await admin("GET", document)).body).toMatchObject({ mistakes: {}, takenOff: false });
    expect(await statuses(app)).toEqual([404, 404]);

    await admin("PUT", document, { data: { ...check, button: "Score It" } });
    await admin("POST", `${document}/discard`);
    await admin("PUT", "/api/admin/redirects", []);
    expect(await statuses(app)).toEqual([404, 404]);
    expect((await app.call("GET", "/sitemap.xml")).text).not.toContain(page);

    expect((await admin("POST", `${document}/publish`)).body).toMatchObject({ live: true, path: page });
    await app.close();
    expect(await statuses(await startAppWith(app.env))).toEqual([200, 201]);
  });
});

test("only the server knows the points, the advice and the bands", async () => {
  const app = await startApp();
  await (await app.logIn())("POST", `${document}/publish`);
  const { text } = await app.call("GET", page);
  expect(text).toContain("not an audit or legal advice");
  expect(text).not.toMatch(/(&quot;|")(points|advice|bands)(&quot;|")/);
  const secrets = [...rated.map(({ choices }) => choices[2].advice), ...check.bands.map(({ title }) => title)];
  for (const secret of secrets) expect(text).not.toContain(secret.slice(0, 25));

  for (const [score, band, weak] of [
    [0, 0, 12],
    [11, 0, 7],
    [12, 1, 6],
    [20, 1, 2],
    [21, 2, 2],
    [24, 2, 0],
  ]) {
    const { body } = await send(app, score, { score: 99 });
    expect(body).toMatchObject({ score, outOf: 24, band: { title: check.bands[band].title } });
    expect(body.advice ?? []).toHaveLength(weak);
  }
});
