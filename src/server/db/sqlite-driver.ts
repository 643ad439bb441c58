import { setTimeout as delay } from "node:timers/promises";
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from "kysely";
import { second } from "../time";
import { isSearch } from "./search";
import { type Request, type Result, SqliteThread } from "./sqlite-thread";

const lockPatienceMs = 5 * second;
const lockRetryMs = 50;
const searchThreadLifeMs = 5 * second;

/** Sole use of the main connection, until `end` is called. */
interface Turn {
  thread: SqliteThread;
  end(): void;
}

/** A mail that has gone out is sent again if the site is killed before this write, so it passes those that wait. */
function recordsDelivery({ sql }: Request): boolean {
  return sql.startsWith('update "outbox" ') && sql.includes('"finished_at" = ');
}

/** The threads of one database: one for nearly everything, and a short-lived one that keeps searches out of its way. */
class Threads {
  private main?: SqliteThread;
  private searcher?: SqliteThread;
  private searchersEnded: Promise<unknown> = Promise.resolve();
  /** The first has the turn, and the others wait for it. */
  private readonly line: (() => void)[] = [];
  private closed = false;

  constructor(private readonly path: string) {}

  /** Runs a statement and keeps the turn. While another process holds the write lock, the turn goes to others. */
  async startTurn(request: Request): Promise<[Turn, Result]> {
    const deadline = performance.now() + lockPatienceMs;
    for (; ; await delay(lockRetryMs)) {
      const end = await this.awaitTurn(recordsDelivery(request));
      try {
        const thread = this.mainThread();
        return [{ thread, end }, await thread.run(request)];
      } catch (error) {
        end();
        const { code } = error as NodeJS.ErrnoException;
        if (!code?.startsWith("SQLITE_BUSY") || performance.now() > deadline) throw error;
      }
    }
  }

  search(request: Request): Promise<Result> {
    if (!this.searcher) {
      this.searcher = new SqliteThread({ path: this.path, followsFile: false });
      // A thread costs 10 MB, and this one would go on reading a file that has been replaced.
      setTimeout(() => this.endSearcher(), searchThreadLifeMs).unref();
    }
    return this.searcher.run(request);
  }

  async close(): Promise<void> {
    const end = await this.awaitTurn();
    this.closed = true;
    end();
    this.endSearcher();
    await this.searchersEnded;
    await this.main?.end();
  }

  private mainThread(): SqliteThread {
    if (this.closed) throw new Error(`${this.path} has been closed.`);
    if (!this.main || this.main.ended) this.main = new SqliteThread({ path: this.path, followsFile: true });
    return this.main;
  }

  private async awaitTurn(goesNext = false): Promise<() => void> {
    const { line } = this;
    await new Promise<void>((start) => {
      line.splice(goesNext ? 1 : line.length, 0, start);
      if (line.length === 1) start();
    });
    return () => {
      line.shift();
      line[0]?.();
    };
  }

  private endSearcher(): void {
    const ending = this.searcher?.end();
    this.searchersEnded = this.searchersEnded.then(() => ending);
    this.searcher = undefined;
  }
}

/** Takes a turn for each statement, or one for a whole transaction. */
class Connection implements DatabaseConnection {
  private transaction?: Turn;

  constructor(private readonly threads: Threads) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    return (await this.run(query)) as QueryResult<Row>;
  }

  streamQuery(): never {
    throw new Error("Read SQLite a page at a time: a stream would keep every other statement waiting.");
  }

  async begin(): Promise<void> {
    [this.transaction] = await this.threads.startTurn({ sql: "begin", parameters: [] });
  }

  /** A commit that fails keeps the turn, for the rollback that follows it. */
  async commit(): Promise<void> {
    await this.run({ sql: "commit", parameters: [] });
    this.endTurn();
  }

  async rollBack(): Promise<void> {
    await this.run({ sql: "rollback", parameters: [] }).finally(() => this.endTurn());
  }

  private async run(request: Request): Promise<Result> {
    if (this.transaction) return this.transaction.thread.run(request);
    if (isSearch(request.sql)) return this.threads.search(request);
    const [turn, result] = await this.threads.startTurn(request);
    turn.end();
    return result;
  }

  private endTurn(): void {
    this.transaction?.end();
    this.transaction = undefined;
  }
}

/** Runs SQLite off the serving thread, so that no lock, sync or long read holds up a page. */
export function sqliteDriver(path: string): Driver {
  const threads = new Threads(path);
  return {
    init: async () => {},
    acquireConnection: async () => new Connection(threads),
    beginTransaction: (connection: Connection) => connection.begin(),
    commitTransaction: (connection: Connection) => connection.commit(),
    rollbackTransaction: (connection: Connection) => connection.rollBack(),
    releaseConnection: async () => {},
    destroy: () => threads.close(),
  };
}
