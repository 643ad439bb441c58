import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { buildRig } from "../faults/support/rig";
import { formWithFiles, samplePdf } from "../support/attachments";
import { adminPassword, contactFields } from "../support/client";
import { type Engine, isAvailable } from "../support/databases";
import { nginxPath, startNginx } from "./nginx";

async function startBehindNginx(engine: Engine, upstreamFile: string, instances: number) {
  const rig = await buildRig(engine);
  onTestFinished(rig.remove);
  const sites = await Promise.all(
    Array.from({ length: instances }, () =>
      rig.startSite({ SITE_URL: "https://www.example.com", AWAY_DIR: rig.storage.folder }),
    ),
  );
  const { folder } = rig.storage;
  const nginx = await startNginx(
    folder,
    upstreamFile,
    sites.map(({ env }) => env.PORT),
  );
  onTestFinished(nginx.stop);
  await expect.poll(async () => (await nginx.call("/healthz")).status).toBe(200);
  return { nginx, sites, folder };
}

const startSingleServer = () => startBehindNginx("SQLite", "deploy/nginx/breakwater-upstream.conf", 1);

describe.skipIf(!nginxPath)("Behind the shipped nginx configuration", () => {
  test("the site is served over HTTPS, with HSTS and a Secure cookie, and takes a lead", async () => {
    const { nginx, sites, folder } = await startSingleServer();
    const home = await nginx.call("/", { headers: { "accept-encoding": "br" } });
    expect(home).toMatchObject({
      status: 200,
      headers: { server: "nginx", "content-encoding": "br", "strict-transport-security": "max-age=31536000" },
    });

    const body = { ...contactFields, captchaToken: await sites[0].solveCaptcha() };
    expect((await nginx.call("/api/contact", { body, headers: { origin: "https://other.example" } })).status).toBe(403);
    const lead = await nginx.call("/api/contact", { body, headers: { origin: nginx.httpsOrigin } });
    expect(lead.status).toBe(201);

    const login = await nginx.call("/api/admin/login", { body: { password: adminPassword } });
    const [cookie, ...attributes] = String(login.headers["set-cookie"]).split("; ");
    expect(attributes).toEqual(expect.arrayContaining(["Secure", "HttpOnly"]));
    const found = await nginx.call(`/api/admin/submissions?q=firewall`, { headers: { cookie } });
    expect(JSON.parse(found.text)).toMatchObject([JSON.parse(lead.text)]);
    const log = () => readFileSync(join(folder, "access.log"), "utf8");
    await expect.poll(log).toContain("/api/admin/submissions");
    expect(log()).not.toContain("firewall");
  });

  test("the bare domain leads to www", async () => {
    const { nginx } = await startSingleServer();
    const { status, headers } = await nginx.call("/blog?page=2", { headers: { host: "example.com" } });
    expect([status, headers.location]).toEqual([301, "https://www.example.com/blog?page=2"]);
  });

  test("a lead arrives with the largest file", async () => {
    const { nginx, sites } = await startSingleServer();
    const form = new Response(await formWithFiles(sites[0], { "rfp.pdf": samplePdf(25 * 1024 * 1024) }));
    const headers = { "content-type": form.headers.get("content-type") };
    expect((await nginx.call("/api/contact", { headers, body: Buffer.from(await form.arrayBuffer()) })).status).toBe(
      201,
    );
  });

  test("plain HTTP redirects, except for certificate renewal", async () => {
    const { nginx, folder } = await startSingleServer();
    const redirect = await fetch(`${nginx.httpOrigin}/blog?page=2`, { redirect: "manual" });
    expect([redirect.status, redirect.headers.get("location")]).toEqual([301, "https://127.0.0.1/blog?page=2"]);
    expect(redirect.headers.get("cache-control")).toBe("max-age=86400");
    mkdirSync(join(folder, ".well-known/acme-challenge"), { recursive: true });
    writeFileSync(join(folder, ".well-known/acme-challenge/token"), "proof");
    expect(await (await fetch(`${nginx.httpOrigin}/.well-known/acme-challenge/token`)).text()).toBe("proof");
  });

  // Only Linux answers on every loopback address.
  test.skipIf(process.platform !== "linux")("limits follow the visitor, whatever X-Forwarded-For says", async () => {
    const { nginx } = await startSingleServer();
    const logIn = async (password: string, from: string, claimed: string) =>
      (await nginx.call("/api/admin/login", { body: { password }, from, headers: { "x-forwarded-for": claimed } }))
        .status;
    const guesses = await Promise.all(
      Array.from({ length: 10 }, (_, n) => logIn("wrong", "127.0.0.2", `192.0.2.${n}`)),
    );
    expect(guesses).toEqual(Array(10).fill(401));
    expect(await logIn(adminPassword, "127.0.0.2", "127.0.0.3")).toBe(429);
    expect(await logIn(adminPassword, "127.0.0.3", "127.0.0.2")).toBe(204);
  });

  test.skipIf(process.platform !== "linux")("a flood of forms stops at nginx, for its sender alone", async () => {
    const { nginx } = await startSingleServer();
    const flood = await Promise.all(
      Array.from({ length: 150 }, () => nginx.call("/api/contact", { body: {}, from: "127.0.0.2" })),
    );
    const refusal = flood.find(({ status }) => status === 429);
    expect(JSON.parse(refusal.text).detail).toContain("try again in a minute");
    expect((await nginx.call("/api/captcha/challenge", { from: "127.0.0.3" })).status).toBe(200);
    expect((await nginx.call("/contact", { from: "127.0.0.2" })).status).toBe(200);
  });

  test("pages outlive the site, private ones are never kept, and no log holds a query", async () => {
    const { nginx, sites, folder } = await startSingleServer();
    const kept = ["/", "/about"];
    const never = [
      "/admin",
      "/newsletter/confirm?token=secret",
      "/about?token=secret",
      "/api/admin/login?q=secret",
      "/healthz",
    ];
    for (const path of [...kept, ...never]) await nginx.call(path);
    const article = "/blog/zero-trust-government-implementation";
    expect((await nginx.call(article)).status).toBe(200);
    // About and the article, which can come off the site. Home is kept for long.
    expect(readdirSync(join(folder, "cache-brief"))).toHaveLength(2);
    await sites[0].stop();
    await delay(2100);
    for (const path of [...kept, article, "/about?gclid=abc", "/?utm_source=mail"])
      expect(await nginx.call(path), path).toMatchObject({ status: 200, text: expect.stringContaining("<footer") });
    for (const path of [...never, "/contact", "/contact?gclid=abc"])
      expect(await nginx.call(path), path).toMatchObject({
        status: 503,
        text: expect.stringContaining("(727) 555-0142"),
      });
    for (const log of ["access.log", "error.log"])
      expect(readFileSync(join(folder, log), "utf8")).not.toContain("secret");
  });

  test("a form is told to try again while the site is stopped", async () => {
    const { nginx, sites } = await startSingleServer();
    await sites[0].stop();
    const answer = await nginx.call("/api/contact", { body: contactFields });
    expect(answer).toMatchObject({ status: 503, headers: { "content-type": "application/problem+json" } });
    expect(JSON.parse(answer.text).detail).toMatch(/try again.*555-0142/);
    expect((await nginx.call("/api/forms/any", { body: Buffer.alloc(2 ** 20 + 1) })).status).toBe(503);
  });

  test.skipIf(!isAvailable("PostgreSQL"))(
    "either of two instances takes every lead while the other is dead",
    async () => {
      const { nginx, sites } = await startBehindNginx("PostgreSQL", "deploy/compose-upstream.conf", 2);
      for (const site of sites) {
        const tokens = await Promise.all([1, 2, 3].map(site.solveCaptcha));
        await site.stop("SIGKILL");
        expect((await nginx.call("/healthz")).status).toBe(200);
        for (const captchaToken of tokens)
          expect((await nginx.call("/api/contact", { body: { ...contactFields, captchaToken } })).status).toBe(201);
        await site.start();
      }
    },
  );
});
