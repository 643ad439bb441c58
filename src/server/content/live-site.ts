import { randomUUID } from "node:crypto";
import { within } from "~/site/mistakes";
import { type BuildOptions, buildSite, type Site, type Sources } from "~/site/site";
import { isLive } from "../coming-soon/live";
import { readState, writeState } from "../db/site-state";
import type { Database, DocumentRow } from "../db/tables";
import { readDownloads } from "../downloads/read-downloads";
import type { PageCache } from "../pages/page-cache";
import { readPictures } from "../pictures/read-pictures";
import { type Addresses, formerOf, readAddresses, redirectsInForce } from "./addresses";
import { type Earlier, fitTogether, type SetAside } from "./fit-together";
import { readFormRevisions } from "./form-revisions";
import { hasWordsToKeep, keepWords } from "./keep-words";
import { KeptReadings } from "./kept-readings";
import { MissingAddresses } from "./missing-addresses";
import type { Redirects } from "./redirects";
import { shippedDrafts } from "./shipped";
import { TextReader } from "./text-reader";
import { withoutWithheld } from "./withheld";

/** All that one version of the content is served with. It is swapped whole. */
export interface Edition {
  site: Site;
  options: BuildOptions;
  cache: PageCache;
  addresses: Addresses;
  redirects: Redirects;
  /** Published documents that cannot be built. */
  setAside: Map<string, SetAside>;
}

const earlierRevisions = 50;
const revisionsAtOnce = 50;

/** What is not even an object opens as an empty document. */
export function dataOf(json: string): object {
  try {
    return { ...JSON.parse(json) };
  } catch {
    return {};
  }
}

/** Taken off the site, or shipped as a draft and never published. */
export function isUnpublished(id: string, row?: Pick<DocumentRow, "unpublished" | "published_id">): boolean {
  return Boolean(row?.unpublished) || (Object.hasOwn(shippedDrafts, id) && !row?.published_id);
}

/** The site being served. Read `site` when it is needed and never keep it, since publishing replaces it. */
export class LiveSite {
  edition: Edition;
  /** False while Coming Soon is on. */
  live = true;
  /** Its `sources` also hold the shipped drafts. */
  readonly shipped: Site;
  readonly missing = new MissingAddresses();
  readonly texts: TextReader;
  private readonly readings: KeptReadings;
  private readonly drawn = new WeakSet<object>();
  private version?: string;
  private refreshed: Promise<unknown> = Promise.resolve();
  /** Each published revision is read once. The same object lets work that was done for it be used again. */
  private revisions = new Map<string, unknown>();

  constructor(
    private readonly db: Database,
    shipped: Site,
    private readonly cacheFor: (site: Site) => PageCache,
    private readonly onPublished: (edition: Edition) => void,
  ) {
    this.shipped = { ...shipped, sources: { ...shippedDrafts, ...shipped.sources } };
    this.texts = new TextReader(shipped.sources);
    this.readings = new KeptReadings(this.texts);
    this.edition = this.editionOf({ images: shipped.images }, { former: {}, redirects: [] }, shipped);
  }

  get site(): Site {
    return this.edition.site;
  }

  isShipped(id: string): boolean {
    return Object.hasOwn(this.shipped.sources, id);
  }

  /** What a document said when it was last published, or as it was shipped. */
  lastPublished(id: string, row?: Pick<DocumentRow, "published_id">): unknown {
    return row?.published_id ? this.revisions.get(row.published_id) : this.shipped.sources[id];
  }

  /** The first reading, after storing what an upgrade has brought to a site whose words are its own. */
  async start(): Promise<void> {
    if (await hasWordsToKeep(this.db, this.shipped.sources))
      await this.db.transaction().execute(async (db) => {
        await writeState(db, "contentVersion", randomUUID());
        await keepWords(db, this.shipped.sources);
      });
    await this.refresh();
    await this.readings.keep(this.db, this.site.sources).catch(() => {});
  }

  /** Catches up with the database. If that cannot be read, the last edition goes on serving. */
  refresh(): Promise<void> {
    const refresh = this.refreshed.then(async () => {
      const version = await readState(this.db, "contentVersion");
      if (version === this.version) return;
      this.live = await isLive(this.db);
      this.edition = await this.texts.whenRead(() => this.read(this.db));
      this.version = version;
      this.onPublished(this.edition);
    });
    this.refreshed = refresh.catch(() => {});
    return refresh;
  }

  /** Changes what is served, for every instance. Such changes take turns, and `change` is told the edition before it. */
  async change<Result>(change: (transaction: Database, before: Edition) => Promise<Result>): Promise<Result> {
    const result = await this.texts.whenRead(() =>
      this.db.transaction().execute(async (db) => {
        const result = await change(db, await this.takeTurn(db));
        if (!(await readState(db, "wordsKept")) && (await hasWordsToKeep(db, this.shipped.sources)))
          await keepWords(db, this.shipped.sources);
        return result;
      }),
    );
    // The change is made, whether or not this instance sees it before its next look.
    await this.refresh()
      .then(() => this.readings.keep(this.db, this.site.sources))
      .catch(() => {});
    return result;
  }

  /** Changes the version, which holds other changes back, and answers with the edition that was current until then. */
  private async takeTurn(db: Database): Promise<Edition> {
    const { version = "", edition } = this;
    const { numUpdatedRows: wasCurrent } = await db
      .updateTable("site_state")
      .set({ value: randomUUID() })
      .where("id", "=", "contentVersion")
      .where("value", "=", version)
      .executeTakeFirst();
    if (wasCurrent) return edition;
    await writeState(db, "contentVersion", randomUUID());
    return this.read(db);
  }

  /** An edition with some documents changed or, with no data, taken out. Throws its `Mistakes`. Call it within `change` or `texts.whenRead`. */
  trial({ site, options, addresses }: Edition, changes: Sources, preview = false): Edition {
    // They go last, so that a clash with another document is their mistake.
    const sources = { ...site.sources };
    for (const [id, data] of Object.entries(changes)) {
      delete sources[id];
      if (data !== undefined) sources[id] = data;
    }
    const readingOf = this.texts.readingsFor(sources);
    const former = formerOf(addresses, sources);
    return this.editionOf(options, addresses, buildSite(sources, { ...options, former, preview, readingOf }));
  }

  editionOf(options: BuildOptions, addresses: Addresses, site: Site, setAside = new Map<string, SetAside>()): Edition {
    let redirects: Redirects | undefined;
    return {
      site,
      options,
      addresses,
      // There may be thousands, and most trials need none.
      get redirects() {
        redirects ??= redirectsInForce(addresses, site);
        return redirects;
      },
      setAside,
      cache: this.cacheFor(site),
    };
  }

  private async read(db: Database): Promise<Edition> {
    const rows = await db.selectFrom("documents").select(["id", "published_id", "unpublished"]).execute();
    const known = this.revisions;
    const unread = rows.flatMap(({ published_id: id }) => (id && !known.has(id) ? [id] : []));
    while (unread.length > 0) await this.load(db, unread.splice(0, revisionsAtOnce), known);
    const used = new Map(rows.flatMap(({ published_id: id }) => (id ? [[id, known.get(id)]] : [])));

    const sources = { ...this.shipped.sources };
    for (const { id, published_id } of rows) if (published_id) sources[id] = known.get(published_id);
    // What is off the site is read too: publishing it again asks where it last was.
    this.texts.readingsFor(sources);
    const rowOf = new Map(rows.map((row) => [row.id, row]));
    for (const id of Object.keys(sources)) if (isUnpublished(id, rowOf.get(id))) delete sources[id];
    const addresses = await readAddresses(db, this.shipped);
    const options: BuildOptions = {
      pictures: await readPictures(db),
      formRevisions: await readFormRevisions(db),
      downloads: await readDownloads(db),
      images: this.shipped.images,
      former: formerOf(addresses, sources),
    };
    const earlier = async (document: string): Promise<Earlier[]> => {
      const revisions = await db
        .selectFrom("revisions")
        .select(["id", "data"])
        .where("document_id", "=", document)
        .where("kind", "=", "published")
        .where("id", "!=", rowOf.get(document)?.published_id ?? "")
        .orderBy("at", "desc")
        .limit(earlierRevisions)
        .execute();
      return revisions.map(({ id, data }) => {
        if (!known.has(id)) known.set(id, dataOf(data));
        used.set(id, known.get(id));
        return { id, data: known.get(id) };
      });
    };
    const { site, setAside } = await fitTogether({
      sources,
      shipped: this.shipped.sources,
      earlier,
      build: (sources, leaveOut) => this.build(sources, { ...options, leaveOut }),
    });
    this.revisions = used;
    return this.editionOf(options, addresses, withoutWithheld(site, setAside), setAside);
  }

  private async load(db: Database, revisionIds: string[], known: Map<string, unknown>): Promise<void> {
    const revisions = await db
      .selectFrom("revisions")
      .leftJoin("readings", "readings.id", "document_id")
      .select(["revisions.id", "document_id", "data", "fingerprint", "reading"])
      .where("revisions.id", "in", revisionIds)
      .execute();
    for (const revision of revisions) {
      // What is stored as it was shipped has been read and drawn already.
      const shipped = this.shipped.sources[revision.document_id] as object;
      const data = revision.data === JSON.stringify(shipped) ? shipped : dataOf(revision.data);
      if (data !== shipped && this.readings.recall(data, revision)) this.drawn.add(data);
      known.set(revision.id, data);
    }
  }

  /** Also draws each stored page once. An article's text was drawn when it was read. */
  private build(sources: Sources, options: BuildOptions): Site {
    const site = buildSite(sources, { ...options, readingOf: this.texts.readingsFor(sources) });
    let cache: PageCache | undefined;
    for (const [id, data] of Object.entries(sources as Record<string, object>)) {
      if (id.startsWith("article.") || data === this.shipped.sources[id] || this.drawn.has(data)) continue;
      cache ??= this.cacheFor(site);
      within(id, () => cache?.markupAt(cache.routeOf(id)?.path ?? ""));
      this.drawn.add(data);
    }
    return site;
  }
}
