import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { freshStorage } from "../support/databases";
import { draftWithPicture, samplePhoto, uploadPicture } from "../support/pictures";
import { runBreakwater } from "../support/site-process";
import { describeOn, describeOnBoth, health } from "./support/fault-test";
import { startRelay } from "./support/relay";

const company = "/api/admin/content/company";

async function draftName(admin, name: string) {
  const { version, data } = (await admin("GET", company)).body;
  await admin("PUT", company, { version, data: { ...data, name } });
}

describeOnBoth("kill -9", (test) => {
  test("during a publish leaves the old site or the new one", async ({ expect, rig }) => {
    const site = await rig.startSite();
    const admin = await site.logIn();
    for (const wait of [40, 400]) {
      const name = `Firm ${wait}`;
      await draftName(admin, name);
      const publishing = admin("POST", `${company}/publish`).catch(() => undefined);
      await delay(wait);
      await site.stop("SIGKILL");
      await site.start();

      const { hasDraft, data } = (await admin("GET", company)).body;
      expect(data.name).toBe(name);
      if (await publishing) expect(hasDraft).toBe(false);
      for (const path of ["/", "/privacy"]) expect((await site.call("GET", path)).text.includes(name)).toBe(!hasDraft);
    }
  });
});

describeOn("PostgreSQL", "Edits", (test) => {
  test("come back from a SQLite backup, and are served while the database is down", async ({
    expect,
    rig,
    onTestFinished,
  }) => {
    const old = await freshStorage("SQLite");
    onTestFinished(old.remove);
    const first = await rig.startSite({ ...old.env, DATABASE_URL: "" });
    const admin = await first.logIn();
    const { id } = await uploadPicture(first, admin, await samplePhoto(900, 600));
    await draftWithPicture(admin, "page.about", "meta.scene", id);
    await admin("POST", "/api/admin/content/page.about/publish");
    await draftName(admin, "Gulf Coast");
    await admin("POST", `${company}/publish`);
    await draftName(admin, "Still a Draft");
    await admin("PUT", "/api/admin/redirects", [{ from: "/about-us/", to: "/about" }]);
    const history = (await admin("GET", `${company}/history`)).body;
    const backup = join(old.folder, "backup.sqlite");
    expect(await runBreakwater(["backup", backup], first.env).exited).toBe(0);
    expect(await runBreakwater(["restore", backup], { ...first.env, ...rig.storage.env }).exited).toBe(0);

    const relay = await startRelay(rig.storage.env.DATABASE_URL);
    onTestFinished(relay.cut);
    const site = await rig.startSite({ DATABASE_URL: relay.url });
    const again = await site.logIn();
    expect((await again("GET", `${company}/history`)).body).toEqual(history);
    expect((await again("GET", company)).body.data.name).toBe("Still a Draft");
    const [photo] = /\/pictures\/[^" ]+/.exec((await site.call("GET", "/about")).text);
    expect((await site.call("GET", photo)).status).toBe(200);

    relay.cut();
    await expect.poll(() => health(site)).toBe(503);
    expect((await site.call("GET", "/contact")).text).toContain("Gulf Coast");
    expect((await site.call("GET", "/about-us/")).headers.get("location")).toBe("/about");
  });
});
