// Nothing here outlives a transaction: behind a pooler, the next one may run on another server connection.
import type { Socket } from "node:net";
import { Kysely, PostgresAdapter, PostgresDialect, type PostgresPoolClient, sql } from "kysely";
import type pg from "pg";
import { second } from "../time";
import { forDriver, withAdvice } from "./postgres-url";
import type { Database } from "./tables";

const poolSize = 10;
const patienceMs = 10 * second;

// The server gives up before we do: it would not notice us leaving, and would keep a connection for each query left.
// A frozen instance must not hold locks for the others, and "received" must mean on disk whatever the default.
const usualLimits = `set local lock_timeout = '5s'; set local statement_timeout = '8s';
  set local idle_in_transaction_session_timeout = '30s';
  select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'`;

const liftedLimits = `set local lock_timeout = 0; set local statement_timeout = 0;
  set local idle_in_transaction_session_timeout = '10min'`;

/** The number that Kysely's migrator locks, as earlier releases did. */
const migrationLock = "3853314791062309107";

function socketOf(client: pg.PoolClient): Socket {
  return client.connection.stream as Socket;
}

/** A client whose every statement runs under the limits. One that comes alone gets a transaction to carry them. */
function limited(client: pg.PoolClient): PostgresPoolClient {
  let inTransaction = false;

  async function query(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    if (/^(begin|start transaction)/.test(text)) {
      inTransaction = true;
      return client.query(`${text}; ${usualLimits}`);
    }
    if (!inTransaction) return queryAlone(text, values);
    if (text === liftedLimits) socketOf(client).setTimeout(0);
    const result = await client.query(text, values);
    if (text === "commit" || text === "rollback") inTransaction = false;
    return result;
  }

  async function queryAlone(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    await query("begin");
    const result = await query(text, values).catch(async (error: unknown) => {
      await query("rollback").catch(() => {});
      throw error;
    });
    await query("commit");
    return result;
  }

  // Closing a silent connection, unlike abandoning its query, cannot leave a transaction open for its next user.
  socketOf(client).setTimeout(patienceMs);
  return {
    query: query as unknown as PostgresPoolClient["query"],
    release(): void {
      socketOf(client).setTimeout(0);
      // A connection whose transaction could not be ended is closed.
      client.release(inTransaction);
    },
  };
}

/** The driver is loaded only by a site that uses it. */
async function openPool(connectionString: string): Promise<pg.Pool> {
  const { Pool } = await import("pg");
  const pool = new Pool({
    connectionString,
    max: poolSize,
    connectionTimeoutMillis: patienceMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: patienceMs,
  });
  // A lost connection fails its own query and is replaced. Without listeners it would end the process too.
  pool.on("error", () => {});
  pool.on("connect", (client) => {
    client.on("error", () => {});
    socketOf(client).on("timeout", () => socketOf(client).destroy(new Error("PostgreSQL stopped answering.")));
  });
  return pool;
}

export function connectPostgres(url: string): Database {
  const pool = openPool(forDriver(url));
  const connect = async (): Promise<PostgresPoolClient> =>
    (await pool).connect().then(limited, (error: Error) => Promise.reject(withAdvice(error)));
  return new Kysely({ dialect: new PostgresDialect({ pool: { connect, end: async () => (await pool).end() } }) });
}

function isPostgres(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/** For a transaction whose work grows with the database. SQLite has no limits to lift. */
export async function liftTimeLimits(transaction: Database): Promise<void> {
  if (isPostgres(transaction)) await sql.raw(liftedLimits).execute(transaction);
}

/** Waits until no other instance is migrating. On SQLite, beginning the transaction has done that. */
export async function lockMigrations(transaction: Database): Promise<void> {
  if (isPostgres(transaction)) await sql`select pg_advisory_xact_lock(${migrationLock})`.execute(transaction);
}
