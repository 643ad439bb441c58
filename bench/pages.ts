import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { brotliCompressSync } from "node:zlib";
import { launch } from "chrome-launcher";
import lighthouse from "lighthouse";
import { fontSource } from "~/server/pages/client-entries";
import { prepareReply, sendPrepared } from "~/server/pages/prepared-reply";
import { interactivePaths, publicPaths } from "../e2e/support/public-paths";
import { findLightChromium } from "../scripts/find-chromium";
import { freePort } from "../test/support/ports";
import { median, type Row, whole, withSite } from "./measure";

const runs = Number(process.env.RUNS ?? 3);
const chosenPaths = process.env.PAGES?.split(",") ?? publicPaths;

/** What a new connection carries before it must wait for an answer: ten packets. */
const firstWindowKilobytes = 14.6;

const figureNames = [
  "performance",
  "accessibility",
  "best-practices",
  "seo",
  "lcp",
  "cls",
  "document",
  "script",
  "total",
  "thirdParty",
  "blocking",
  "cpuIndex",
] as const;
type Figures = Record<(typeof figureNames)[number], number>;

/** One heading in our font, preloaded and compressed as ours is: the fastest that a page of this site could be. */
async function serveBarePage(port: number): Promise<Server> {
  const body = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Bare</title>
    <link rel="preload" href="/font.woff2" as="font" crossorigin><link rel="icon" href="data:,">
    <style>@font-face{font-family:P;font-weight:400 700;font-display:swap;src:url(/font.woff2)}h1{font-family:P}</style><h1>One heading</h1>`;
  const [page, font] = [prepareReply({ type: "text/html", body }, {}), readFileSync(fontSource)];
  const server = createServer((request, response) =>
    request.url === "/" ? sendPrepared(page, request, response) : response.end(font),
  );
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}

function inlineScriptKilobytes(html: string): number {
  const scripts = html.match(/<script type="module">.*?<\/script>/gs);
  return scripts ? brotliCompressSync(scripts.join("")).length / 1000 : 0;
}

async function audit(url: string, port: number): Promise<Figures> {
  const { lhr, artifacts } = await lighthouse(url, { port, disableFullPageScreenshot: true });
  const requests = lhr.audits["network-requests"].details.items.filter((request) => request.url.startsWith("http"));
  const kilobytes = (some) => some.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000;
  return {
    ...Object.fromEntries(Object.entries(lhr.categories).map(([name, { score }]) => [name, Math.round(score * 100)])),
    lcp: lhr.audits["largest-contentful-paint"].numericValue,
    blocking: lhr.audits["total-blocking-time"].numericValue,
    cpuIndex: lhr.environment.benchmarkIndex,
    cls: lhr.audits["cumulative-layout-shift"].numericValue,
    document: kilobytes(requests.slice(0, 1)),
    script:
      kilobytes(requests.filter(({ resourceType }) => resourceType === "Script")) +
      inlineScriptKilobytes(artifacts.MainDocumentContent),
    total: kilobytes(requests),
    thirdParty: requests.filter((request) => new URL(request.url).origin !== new URL(url).origin).length,
  };
}

export async function medianAudit(url: string, port: number): Promise<Figures> {
  const audits: Figures[] = [];
  for (let run = 0; run < runs; run++) audits.push(await audit(url, port));
  const figures = Object.fromEntries(figureNames.map((name) => [name, median(audits.map((one) => one[name]))]));
  console.error(
    new URL(url).pathname,
    figureNames.map((name) => `${name} ${Number(figures[name].toFixed(4))}`).join(", "),
  );
  return figures;
}

function rowsFrom(bare: Figures, reading: Figures[], interactive: Figures[]): Row[] {
  const all = [...reading, ...interactive];
  const lowest = (pages: Figures[], ...names: (keyof Figures)[]) =>
    Math.min(...pages.flatMap((page) => names.map((name) => page[name])));
  const highest = (pages: Figures[], name: keyof Figures) => Math.max(...pages.map((page) => page[name]));
  const score = (what: string, target: number, value: number): Row => ({
    what,
    target: `${target}`,
    measured: `${value}`,
    met: value >= target,
  });
  const weight = (what: string, pages: Figures[], script: number, total: number): Row => ({
    what,
    target: `${script} kB of script, ${total} kB in all`,
    measured: `${highest(pages, "script").toFixed(1)} kB, ${whole(highest(pages, "total"))} kB`,
    met: highest(pages, "script") <= script && highest(pages, "total") <= total,
  });
  const [lcp, cls, thirdParty] = [highest(all, "lcp"), highest(all, "cls"), highest(all, "thirdParty")];
  const inOneTrip = all.filter(({ document }) => document <= firstWindowKilobytes).length;
  return [
    score(
      `Lighthouse accessibility, best practices and SEO, lowest of ${all.length} pages`,
      100,
      lowest(all, "accessibility", "best-practices", "seo"),
    ),
    score("Lighthouse performance, lowest reading page", 100, lowest(reading, "performance")),
    score("Lighthouse performance, lowest of the forms and blog list", 100, lowest(interactive, "performance")),
    {
      what: "LCP of the slowest page against a bare page",
      target: "1.15 times",
      measured: `${(lcp / bare.lcp).toFixed(2)} (${whole(lcp)} against ${whole(bare.lcp)} ms)`,
      met: lcp <= 1.15 * bare.lcp,
    },
    {
      what: "Pages whose document, with its headers, arrives in the first round trip",
      target: `${all.length}`,
      measured: `${inOneTrip}`,
      met: inOneTrip === all.length,
    },
    { what: "Layout shift, highest", target: "0", measured: `${Number(cls.toFixed(4))}`, met: cls === 0 },
    weight("Heaviest reading page", reading, 3, 50),
    weight("Heaviest of the forms and blog list, for someone who only reads", interactive, 5, 50),
    { what: "Requests to third parties", target: "0", measured: `${thirdParty}`, met: thirdParty === 0 },
  ];
}

export async function withBrowser<Result>(use: (debugPort: number) => Promise<Result>): Promise<Result> {
  const debugPort = await freePort();
  const chromeFlags = ["--headless", "--disable-gpu", "--ignore-certificate-errors"];
  if (process.getuid?.() === 0) chromeFlags.push("--no-sandbox");
  const browser = await launch({ chromePath: findLightChromium(), port: debugPort, chromeFlags });
  try {
    return await use(debugPort);
  } finally {
    browser.kill();
  }
}

export async function benchPages(): Promise<Row[]> {
  const barePort = await freePort();
  const bareServer = await serveBarePage(barePort);
  try {
    return await withBrowser((debugPort) =>
      withSite(0, async (site) => {
        const bare = await medianAudit(`http://localhost:${barePort}/`, debugPort);
        const [reading, interactive] = [[], []];
        for (const path of chosenPaths)
          (interactivePaths.includes(path) ? interactive : reading).push(
            await medianAudit(site.origin + path, debugPort),
          );
        return rowsFrom(bare, reading, interactive);
      }),
    );
  } finally {
    bareServer.close();
  }
}
