import { expect, onTestFinished, test, vi } from "vitest";
import { trapField } from "~/domain/forms/form";
import { facets, sumOf } from "~/domain/results";
import { keysPerDay } from "~/server/results/visit-counter";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

const phone =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";
const visit = (app, source, headers = {}) =>
  app.call("POST", "/api/visit", source, { "user-agent": phone, ...headers });

describeOnBothDatabases("results", (engine) => {
  test("follow visits to leads, wins and value, on the office calendar, and add up", async () => {
    vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true, now: new Date("2027-03-31T22:00-04:00") });
    onTestFinished(() => void vi.useRealTimers());
    const app = await startApp(engine);
    const admin = await app.logIn();
    const searched = { landingPage: "/about", referrer: "https://www.google.com/" };
    const tagged = { landingPage: "/", utm_source: "Google", utm_campaign: "Spring" };
    for (const source of [searched, searched, tagged, { landingPage: "/made-up" }]) await visit(app, source);
    await visit(app, searched, { "user-agent": "Mozilla/5.0 (compatible; Googlebot/2.1)" });
    await visit(app, searched, { "sec-purpose": "prefetch" });
    await visit(app, searched, { cookie: admin.cookie });
    const leads = [await app.sendContact({ source: searched }), await app.sendQuote({ source: tagged })];
    await app.sendContact({ source: tagged, [trapField]: "filled" });
    await admin("POST", "/api/admin/leads", { name: "A Caller", phone: "727 555 0100" });
    for (const [index, status] of ["qualified", "won"].entries()) {
      vi.setSystemTime(Date.now() + 1_200_000);
      await admin("PATCH", `/api/admin/leads/${leads[index].body.id}`, { status, value: 9000 });
    }

    const read = async (path) => (await admin("GET", `/api/admin/results${path}`)).body;
    const totals = { visits: 4, leads: 3, won: 1, value: 9000, monthlyValue: 0 };
    expect((await read("?by=source"))[0]).toEqual({ ...totals, key: "google", visits: 3, leads: 2 });
    expect((await read("?by=page")).map(({ key }) => key)).toEqual(["/", "/about", "(none)", "(other)"]);
    for (const facet of facets) expect(sumOf(await read(`?by=${facet}`))).toEqual(totals);
    for (const from of ["2027-03-31", "2027-01-06", "2025-04-15"]) {
      const summary = await read(`/summary?from=${from}`);
      expect(summary).toMatchObject({ ...totals, leadsFromVisits: 2, to: "2027-03-31" });
      expect(Math.round(summary.medianAnswerSeconds / 600)).toBe(3);
    }
    expect(await read("?from=2027-04-01&to=2027-04-30")).toEqual([]);
    for (const query of ["?from=2027-04-02&to=2027-04-01", "?by=color", "?to=soon"])
      expect((await read(query)).status).toBe(400);
  });

  test("lose no visit between two instances, and stay bounded under made-up names", async () => {
    const first = await startApp(engine);
    const second = await startAppWith(first.env);
    for (let number = 0; number < 150; number++)
      await Promise.all(
        [first, second].map((app, which) =>
          visit(app, {
            landingPage: `/${number}`,
            utm_source: `\0${which} ${number}`,
            utm_campaign: "c".repeat(number * 9),
          }),
        ),
      );
    await second.close();
    const admin = await first.logIn();
    for (const facet of facets)
      expect(sumOf((await admin("GET", `/api/admin/results?by=${facet}`)).body).visits).toBe(300);
    const stored = await first.db.selectFrom("visits").selectAll().execute();
    const days = new Set(stored.map(({ day }) => day)).size;
    // Besides "(other)": no campaign, and the one name that each instance grants a sender who is new to it.
    expect(stored.length).toBeLessThanOrEqual(days * (2 * (keysPerDay + 3) + 1));
  });
});
