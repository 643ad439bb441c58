import { execFile } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import { publicPaths } from "../e2e/support/public-paths";
import { startNginx } from "../test/install/nginx";
import { newVisitorAddress } from "../test/support/client";
import type { SiteProcess } from "../test/support/site-process";
import { median, memoryOf, type Row, whileVisiting, whole, withSite } from "./measure";

const agent = new Agent({ keepAlive: true });

/** A reply's headers and its bytes as sent, still compressed. */
async function fetchRaw(port: string, path: string) {
  const [response] = await once(
    get({ host: "127.0.0.1", port, path, agent, headers: { "accept-encoding": "br" } }),
    "response",
  );
  return { headers: response.headers, body: await buffer(response) };
}

export async function requestsPerSecond(url: string): Promise<number> {
  const { stdout } = await promisify(execFile)("wrk", ["-t1", "-c32", "-d5s", "-H", "Accept-Encoding: gzip, br", url]);
  if (/Non-2xx/.test(stdout)) throw new Error(stdout);
  return Number(/Requests\/sec:\s+([\d.]+)/.exec(stdout)?.[1]);
}

/** Both go through one worker, with the same TLS, access log and headers. */
async function throughNginx(site: SiteProcess): Promise<Row> {
  const folder = join(site.env.DATA_DIR, "..");
  const { headers, body } = await fetchRaw(site.env.PORT, "/");
  const ownHeaders = Object.entries(headers).filter(
    ([name]) => !/^(date|etag|connection|keep-alive|content-(length|type))$/.test(name),
  );
  writeFileSync(join(folder, "from-disk"), body);
  const fromDisk = `location = /from-disk { root ${folder}; ${ownHeaders.map(([name, value]) => `add_header ${name} "${value}";`).join(" ")} }`;
  const nginx = await startNginx(folder, "deploy/nginx/breakwater-upstream.conf", [site.env.PORT], fromDisk);
  try {
    await delay(1000);
    const [ours, theirs] = [[], []];
    for (let round = 0; round < 5; round++) {
      ours.push(await requestsPerSecond(`${nginx.httpsOrigin}/`));
      theirs.push(await requestsPerSecond(`${nginx.httpsOrigin}/from-disk`));
    }
    const ratio = median(ours) / median(theirs);
    return {
      what: "Home through the shipped nginx, against the same bytes from disk",
      target: "0.6",
      measured: `${ratio.toFixed(2)} (${whole(median(ours))} against ${whole(median(theirs))} a second)`,
      met: ratio >= 0.6,
    };
  } finally {
    await nginx.stop();
  }
}

async function burst(site: SiteProcess): Promise<Row> {
  const tokens: string[] = [];
  while (tokens.length < 200) tokens.push(...(await Promise.all(Array.from({ length: 10 }, site.solveCaptcha))));
  let failed = 0;
  const visits = await whileVisiting(site, async () => {
    const replies = await Promise.all(
      tokens.map((captchaToken, index) =>
        site.sendContact(
          { captchaToken, email: `visitor${index}@example.org` },
          { "x-forwarded-for": newVisitorAddress(), "idempotency-key": `burst-${index}` },
        ),
      ),
    );
    failed = replies.filter(({ status }) => status !== 201).length;
  });
  const stored = (await (await site.logIn())("GET", "/api/admin/submissions")).body.length;
  return {
    what: "200 submissions at once",
    target: "All stored, pages answer",
    measured: `${stored} stored, ${failed} failed; ${visits.failed} pages failed, slowest ${whole(visits.slowestMs)} ms`,
    met: stored === 200 && failed + visits.failed === 0,
  };
}

async function memory(site: SiteProcess): Promise<Row> {
  let asked = 0;
  const askUpTo = async (total: number): Promise<number> => {
    const visitor = async (): Promise<void> => {
      while (asked < total) await fetchRaw(site.env.PORT, `/unknown/${asked++}`);
    };
    await Promise.all(Array.from({ length: 16 }, visitor));
    return memoryOf(site).now;
  };
  const readings = [memoryOf(site).now, await askUpTo(50_000), await askUpTo(100_000)];
  return {
    what: "Memory after that load, then after 50,000 and 100,000 unknown URLs",
    target: "Under 220 MB, and flat",
    measured: `${readings.map(whole).join(", ")} MB`,
    met: Math.max(...readings) < 220 && readings[2] - readings[0] < 10,
  };
}

export function benchLoad(): Promise<Row[]> {
  return withSite(0, async (site) => {
    for (const path of publicPaths) await fetchRaw(site.env.PORT, path);
    return [await throughNginx(site), await burst(site), await memory(site)];
  });
}
