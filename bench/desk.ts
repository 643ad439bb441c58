import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import Libsql from "libsql";
import { seedResults } from "../test/support/seed-results";
import { runBreakwater, type SiteProcess } from "../test/support/site-process";
import { median, memoryOf, milliseconds, type Row, whileVisiting, whole, withSite } from "./measure";

const lists = ["/api/admin/submissions", "/api/admin/pentest-submissions"];
const searches = ["no such words", "munoz", "firewall june county", "lead99999@example.org", "727-555-0142"];

async function medianOf(times: number, action: (turn: number) => Promise<unknown>): Promise<number> {
  const timings: number[] = [];
  for (let turn = 0; turn < times; turn++) timings.push(await milliseconds(() => action(turn)));
  return median(timings);
}

async function everydayWork(site: SiteProcess): Promise<{ firstPage: number; statusChange: number }> {
  const admin = await site.logIn();
  const [{ id }] = (await admin("GET", `${lists[0]}?limit=1`)).body;
  return {
    firstPage: await medianOf(101, () => admin("GET", `${lists[0]}?limit=50`)),
    statusChange: await medianOf(101, (turn) =>
      admin("PATCH", `/api/admin/leads/${id}`, { status: turn % 2 ? "won" : "lost" }),
    ),
  };
}

async function heavyWork(site: SiteProcess): Promise<Row[]> {
  const admin = await site.logIn();
  let slowestSearch = 0;
  for (const q of searches) {
    slowestSearch = Math.max(
      slowestSearch,
      await medianOf(3, () => admin("GET", `${lists[0]}?${new URLSearchParams({ q, limit: "50" })}`)),
    );
  }

  let exported = 0;
  const visits = await whileVisiting(site, async () => {
    for (const list of lists) {
      // As the desk exports, a page at a time; then as a script might, in one request.
      for (let next = `${list}?limit=1000`; next; ) {
        const { body, headers } = await admin("GET", next);
        exported += body.length;
        next = /<(.+)>/.exec(headers.get("link") ?? "")?.[1];
      }
      await (await fetch(site.origin + list, { headers: { cookie: admin.cookie } })).body.pipeTo(new WritableStream());
    }
  });
  const { peak } = memoryOf(site);
  return [
    {
      what: `Slowest of ${searches.length} searches in 100,000 leads`,
      target: "500 ms",
      measured: `${whole(slowestSearch)} ms`,
      met: slowestSearch < 500,
    },
    {
      what: "Export of every lead, paged and whole",
      target: "Pages answer, under 250 MB",
      measured: `${whole(exported)} leads; slowest page ${whole(visits.slowestMs)} ms, peak ${whole(peak)} MB`,
      met: exported === 100_000 && visits.failed === 0 && visits.slowestMs < 500 && peak < 250,
    },
  ];
}

async function listsAndOverview(site: SiteProcess): Promise<Row> {
  const admin = await site.logIn();
  const filters = ["", "status=won", "due=true", "assignee=me&open=true", "assignee=none"];
  const paths = [
    "overview",
    "leads/counts",
    "submissions?limit=50&status=new",
    ...filters.map((filter) => `leads?limit=50&${filter}`),
  ];
  const times: Record<string, number> = {};
  for (const path of paths) times[path] = await medianOf(11, () => admin("GET", `/api/admin/${path}`));
  const { overview, ...lists } = times;
  return {
    what: "The overview, and the slowest of 7 lists and counts, with 100,000 leads",
    target: "100 ms",
    measured: `${whole(overview)} and ${whole(Math.max(...Object.values(lists)))} ms`,
    met: Math.max(...Object.values(times)) < 100,
  };
}

async function boardAndResults(site: SiteProcess): Promise<Row> {
  await seedResults(site.env, 84);
  const admin = await site.logIn();
  async function slowest(paths: string[]): Promise<number> {
    const times: number[] = [];
    for (const path of paths) times.push(await medianOf(11, () => admin("GET", `/api/admin/${path}`)));
    return Math.max(...times);
  }
  const board = await slowest([
    ...["", "kind=contact", "assignee=none"].map((filter) => `leads/board?${filter}`),
    "leads?limit=50&status=proposal",
  ]);
  const results = await slowest([
    "results/summary",
    "results?by=source",
    "results/conversions",
    "leads?limit=50&by=source&key=google&status=won",
  ]);
  return {
    what: "The board, and 30 days of Results with their lists, with 100,000 leads",
    target: "100 ms",
    measured: `${whole(board)} and ${whole(results)} ms`,
    met: Math.max(board, results) < 100,
  };
}

async function largestImport(site: SiteProcess): Promise<Row> {
  const headers = { cookie: (await site.logIn()).cookie, "content-type": "text/csv" };
  const row = (_: unknown, index: number): string =>
    `Lead ${index},lead${index}@example.org,(727) 555-${1000 + (index % 9000)},2025-03-04,${"Three buildings and one firewall. ".repeat(10)}`;
  const body = ["Name,Email,Phone,Date,Message", ...Array.from({ length: 50_000 }, row)].join("\n");
  let [reply, took] = [new ArrayBuffer(0), 0];
  const visits = await whileVisiting(site, async () => {
    took = await milliseconds(async () => {
      reply = await (
        await fetch(`${site.origin}/api/admin/leads/import`, { method: "POST", headers, body })
      ).arrayBuffer();
    });
  });
  const { added } = await new Response(reply).json();
  return {
    what: `Import of 50,000 rows (${whole(body.length / 1e6)} MB)`,
    target: "Pages answer",
    measured: `${whole(took / 1000)} s; slowest page ${whole(visits.slowestMs)} ms, peak ${whole(memoryOf(site).peak)} MB`,
    met: added === 50_000 && visits.failed === 0 && visits.slowestMs < 500,
  };
}

async function pagesWhileBusy(site: SiteProcess): Promise<Row> {
  const admin = await site.logIn();
  const [{ id }] = (await admin("GET", `${lists[0]}?limit=1`)).body;
  const troubles = {
    async lock(): Promise<void> {
      const other = new Libsql(join(site.env.DATA_DIR, "leads.sqlite"), { timeout: 5000 });
      other.exec("begin immediate");
      const { status } = await admin("PATCH", `/api/admin/leads/${id}`, { status: "new" });
      other.exec("rollback");
      if (status !== 503) throw new Error(`A change under the lock was answered ${status}.`);
    },
    async "erase during a backup"(): Promise<void> {
      const file = join(site.env.DATA_DIR, "backup.sqlite");
      const backup = runBreakwater(["backup", file], site.env);
      // The copy is made in a scratch folder beside the file, where SQLite keeps a journal while it writes.
      const isCopying = (): boolean =>
        readdirSync(site.env.DATA_DIR).some((name) => existsSync(join(site.env.DATA_DIR, name, "copy.part-journal")));
      while (!isCopying() && backup.child.exitCode === null) await delay(5);
      const { status } = await admin("DELETE", `/api/admin/leads/${id}`);
      if (status !== 204 || existsSync(file)) throw new Error("No lead was erased while the backup ran.");
      if ((await backup.exited) !== 0) throw new Error(backup.output);
    },
    async search(): Promise<void> {
      for (const q of searches) await admin("GET", `${lists[0]}?${new URLSearchParams({ q, limit: "50" })}`);
    },
  };
  const results = [];
  for (const [name, trouble] of Object.entries(troubles))
    results.push({ name, ...(await whileVisiting(site, trouble)) });
  return {
    what: "Slowest cached page, whatever the database is doing",
    target: "100 ms",
    measured: results.map(({ name, slowestMs }) => `${name} ${whole(slowestMs)} ms`).join(", "),
    met: results.every(({ failed, slowestMs }) => failed === 0 && slowestMs < 100),
  };
}

export async function benchDesk(): Promise<Row[]> {
  const imported = await withSite(0, largestImport);
  const small = await withSite(1000, everydayWork);
  return withSite(100_000, async (site) => {
    const large = await everydayWork(site);
    const compared = (what: string, name: keyof typeof small): Row => ({
      what: `${what}, 100,000 leads against 1,000`,
      target: "About the same",
      measured: `${large[name].toFixed(1)} against ${small[name].toFixed(1)} ms`,
      met: large[name] < 2 * small[name],
    });
    return [
      compared("First page of the desk", "firstPage"),
      compared("Status change", "statusChange"),
      await listsAndOverview(site),
      ...(await heavyWork(site)),
      await boardAndResults(site),
      await pagesWhileBusy(site),
      imported,
    ];
  });
}
