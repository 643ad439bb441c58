// One article, from Debian's WordPress and from us, each behind nginx with TLS and HTTP/2.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { marked } from "marked";
import { parse } from "yaml";
import { startNginx } from "../test/install/nginx";
import { withWordPress } from "./debian-wordpress";
import { requestsPerSecond } from "./load";
import { median, type Row, whole, withSite } from "./measure";
import { medianAudit, withBrowser } from "./pages";

const slug = "managed-it-roi-education";

/** Proportional set size in MB, so that what PHP's workers share counts once. */
function memoryWithChildren(pid: number): number {
  const own = (Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1]) * 1024) / 1e6;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + memoryWithChildren(Number(child)), own);
}

async function measure(url: string, pids: number[]): Promise<Record<"lcp" | "total" | "rate" | "memory", number>> {
  const rates: number[] = [];
  for (let round = 0; round < 3; round++) rates.push(await requestsPerSecond(url));
  const memory = pids.reduce((sum, pid) => sum + memoryWithChildren(pid), 0);
  const { lcp, total } = await withBrowser((debugPort) => medianAudit(url, debugPort));
  return { lcp, total, rate: median(rates), memory };
}

export async function benchBesideWordPress(): Promise<Row[]> {
  const [, frontMatter, ...body] = readFileSync(`content/blog/${slug}.md`, "utf8").split(/^---$/m);
  const post = { post_title: parse(frontMatter).title, post_content: await marked(body.join("---")) };
  const theirs = await withWordPress(post, async ({ url, pids, version }) => ({
    version,
    ...(await measure(url, pids)),
  }));
  const ours = await withSite(0, async (site) => {
    const nginx = await startNginx(join(site.env.DATA_DIR, ".."), "deploy/nginx/breakwater-upstream.conf", [
      site.env.PORT,
    ]);
    await delay(1000);
    return measure(`${nginx.httpsOrigin}/blog/${slug}`, [Number(site.run.child.pid)]).finally(nginx.stop);
  });
  const row = (what: string, name: keyof typeof ours, show: (value: number) => string, target = "Less"): Row => ({
    what: `One article against WordPress ${theirs.version}: ${what}`,
    target,
    measured: `${show(ours[name])} against ${show(theirs[name])}`,
    met: target === "Less" ? ours[name] < theirs[name] : ours[name] > theirs[name],
  });
  return [
    row("LCP", "lcp", (ms) => `${whole(ms)} ms`),
    row("bytes", "total", (kB) => `${kB.toFixed(1)} kB`),
    row("requests a second", "rate", whole, "More"),
    row("memory", "memory", (MB) => `${whole(MB)} MB`),
  ];
}
