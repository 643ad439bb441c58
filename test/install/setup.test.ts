import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { OwnerError } from "~/server/owner-error";
import { Machine } from "~/server/setup/machine";
import { certbotCommand, isCertified, readDomain } from "~/server/setup/network";
import { settingsIn, withSettings } from "~/server/setup/settings-file";
import { nginxFiles, nginxSite } from "~/server/setup/system-files";
import { freePort } from "../support/ports";
import { makeCertificate, nginxPath } from "./nginx";

const has = (program: string) => !spawnSync(program, ["--help"]).error;
const scratch = mkdtempSync(join(tmpdir(), "breakwater-setup-"));
const root = join(scratch, "server");
const home = join(root, "var/lib/breakwater");
const read = (place: string) => readFileSync(join(root, place), "utf8");
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function breakwater(args: string[], env = {}, cwd = scratch) {
  const options = { cwd, env: { PATH: process.env.PATH, ...env }, encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [resolve("bin/breakwater.js"), ...args], options);
  return { status, printed: stdout + stderr };
}

function put(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Only ports and folders are changed. */
function nginxArguments(folder: string, text: string, httpPort: number, httpsPort: number) {
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  const site = text
    .replace(/listen \[::\].*/g, "")
    .replace("listen 80", `listen 127.0.0.1:${httpPort}`)
    .replace("listen 443", `listen 127.0.0.1:${httpsPort}`)
    .replace(/\/etc\/letsencrypt\/live\/breakwater|\/var\/(log\/nginx|cache|www\/html)/g, folder);
  const main = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}";
  put(join(folder, "nginx.conf"), `${main} http { access_log off; ${temporary.join(" ")}\n${site} }`);
  return ["-p", folder, "-c", "nginx.conf"];
}

describe.skipIf(process.platform !== "linux")("setup --root", () => {
  const given = {
    SMTP_URL: "smtps://mail.firm.test",
    SMTP_USER: "site@firm.test",
    SMTP_PASSWORD: ` it's "$(id)" #1 \\n %h`,
    BACKUP_TO: '/mnt/a "disk" %h $HOME',
  };
  let first: ReturnType<typeof breakwater>;
  beforeAll(() => {
    first = breakwater(
      ["setup", "--root", root, "--domain", "https://Firm.test/", "--email", "o'neil@firm.test", "--yes"],
      given,
    );
  });

  test("it says what it will write, and keeps secrets as typed in one private file", () => {
    expect(first).toMatchObject({ status: 0, printed: expect.stringContaining(`write ${home}/.env`) });
    const settings = settingsIn(read("var/lib/breakwater/.env"));
    expect(settings).toMatchObject({ ...given, SITE_URL: "https://firm.test", TRUST_PROXY: "1" });
    expect(statSync(join(home, ".env")).mode & 0o077).toBe(0);
    for (const secret of [given.SMTP_PASSWORD, settings.BACKUP_PASSWORD]) expect(first.printed).not.toContain(secret);
    expect(first.printed).toMatch(/https:\/\/firm\.test\/admin\?token=\S+/);
  });

  test.skipIf(!nginxPath)("nginx accepts its files", async () => {
    makeCertificate(scratch);
    const text = read("etc/nginx/conf.d/breakwater-upstream.conf") + read("etc/nginx/conf.d/breakwater.conf");
    expect(text).toContain("return 301 https://firm.test$request_uri");
    expect(text).not.toMatch(/default_server|example\.com/);
    execFileSync(nginxPath, ["-t", ...nginxArguments(scratch, text, await freePort(), await freePort())], {
      stdio: "pipe",
    });
  });

  test.skipIf(!has("systemd-analyze"))("systemd accepts its units", () => {
    const folder = join(root, "etc/systemd/system");
    const units = readdirSync(folder).filter((name) => !name.endsWith(".d"));
    const verdict = spawnSync("systemd-analyze", ["verify", ...units], { cwd: folder, encoding: "utf8" });
    expect([units.length, verdict.status, verdict.stderr]).toEqual([3, 0, expect.not.stringContaining("breakwater")]);
  });

  test("a second run keeps the settings, and the copy of the release runs alone", () => {
    const edited = `${read("var/lib/breakwater/.env")}# Ours\nPORT = 3456\n`;
    put(join(home, ".env"), edited);
    expect(breakwater(["setup", "--root", root, "--yes"]).status).toBe(0);
    expect(read("var/lib/breakwater/.env")).toBe(edited);
    expect(read("etc/nginx/conf.d/breakwater-upstream.conf")).toContain("127.0.0.1:3456;");
    const copy = join(root, "opt/breakwater/current/bin/breakwater.js");
    const options = { cwd: home, env: { PATH: process.env.PATH, SMTP_URL: "" }, encoding: "utf8" } as const;
    expect(execFileSync(copy, ["check"], options)).toContain("can store a lead");
  });

  test("a restore needs no --force, and the backup's team replaces the invitation", () => {
    const old = { DATA_DIR: join(scratch, "old") };
    breakwater(["first-owner", "former@firm.test"], old);
    breakwater(["backup", join(scratch, "old.sqlite")], old);
    const { status, printed } = breakwater(["restore", join(scratch, "old.sqlite")], {}, home);
    expect([status, printed]).toEqual([0, expect.stringContaining("Access is as it was")]);
    expect(printed).not.toContain("shared password");
    expect(breakwater(["first-owner"], {}, home).printed).toContain("former@firm.test");
  });

  test("a bad answer is named, and nothing is written", () => {
    const empty = mkdtempSync(join(scratch, "empty"));
    const { status, printed } = breakwater([
      "setup",
      "--root",
      empty,
      "--domain",
      "a.test; }",
      "--email",
      "a@a.test",
      "--yes",
    ]);
    expect([status, printed, readdirSync(empty)]).toEqual([1, expect.stringContaining("The domain must be"), []]);
  });
});

test("a value is read back from .env as it was given, or is refused", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a n'\"`#$\\=\n“") });
  const holds = fc.property(text, (value) => {
    try {
      expect(settingsIn(withSettings("A=1\nB=old", { B: value }))).toEqual({ A: "1", B: value });
    } catch (error) {
      if (!(error instanceof OwnerError)) throw error;
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

test.for([
  "",
  "localhost",
  "10.0.0.1",
  "-d.test",
  "a.test:8443",
  "a.test/b",
  "a.test\nb.test",
  "$host.test",
  "*.a.test",
])("%j is no domain", (typed) => expect(() => readDomain(typed)).toThrow("The domain must be"));

test("nginx's file follows its version, the names and the other sites", () => {
  const front = { names: ["a.test"], version: "nginx version: nginx/1.26.3", ipv6: false, https: true };
  expect(nginxSite(".", front)).toContain("http2 on;");
  expect(nginxSite(".", front)).not.toMatch(/ssl http2|\[::\]|\$host =|undefined/);
  expect(nginxSite(".", { ...front, version: "nginx/1.24.0 (Ubuntu)" })).toContain("listen 443 ssl http2;");
  const machine = new Machine(join(scratch, "shared"));
  put(machine.path("/etc/nginx/sites-enabled/shop"), "");
  expect(nginxFiles(machine, ".", front)).toEqual({
    "/etc/nginx/conf.d/breakwater.conf": undefined,
    "/etc/nginx/sites-enabled/zz-breakwater.conf": nginxSite(".", front),
  });
});

test.skipIf(!nginxPath || !has("certbot") || !has("pebble"))("certbot gets a certificate through nginx", async () => {
  const folder = mkdtempSync(join(scratch, "acme"));
  const [httpPort, acme, dns, control] = [await freePort(), await freePort(), await freePort(), await freePort()];
  const names = ["www.firm.test", "firm.test"];
  makeCertificate(folder);
  const pebble = {
    listenAddress: `127.0.0.1:${acme}`,
    certificate: "fullchain.pem",
    privateKey: "privkey.pem",
    httpPort,
  };
  put(join(folder, "pebble.json"), JSON.stringify({ pebble }));
  const env = {
    ...process.env,
    PEBBLE_VA_NOSLEEP: "1",
    PEBBLE_WFE_NONCEREJECT: "0",
    REQUESTS_CA_BUNDLE: "fullchain.pem",
  };
  const site = nginxSite(".", { names, version: "", ipv6: false, https: false });
  const dnsOnly = ["-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6=", `-management=127.0.0.1:${control}`];
  for (const [program, ...args] of [
    [nginxPath, ...nginxArguments(folder, site, httpPort, 0)],
    ["pebble-challtestsrv", `-dns01=127.0.0.1:${dns}`, ...dnsOnly],
    ["pebble", "-config=pebble.json", `-dnsserver=127.0.0.1:${dns}`],
  ]) {
    const child = spawn(program, args, { cwd: folder, env, stdio: "ignore" });
    onTestFinished(() => void child.kill());
  }
  // Once it listens, it turns plain HTTP away.
  await expect.poll(async () => (await fetch(`http://127.0.0.1:${acme}`)).status).toBe(400);

  const machine = new Machine(folder);
  // The hook would reload this machine's own nginx.
  const [certbot, ...args] = certbotCommand(names, "owner@firm.test", folder).filter((arg) => !arg.includes("hook"));
  const apart = [
    "--config-dir=etc/letsencrypt",
    "--work-dir=work",
    "--logs-dir=logs",
    `--server=https://127.0.0.1:${acme}/dir`,
  ];
  await promisify(execFile)(certbot, [...args, ...apart], { cwd: folder, env });
  expect([isCertified(machine, names), isCertified(machine, ["other.test"])]).toEqual([true, false]);
});
