// The thread that SQLite runs on. Node loads it as it is, from the sources too, so it and its imports are JavaScript.
import { parentPort, workerData } from "node:worker_threads";
import { busyTimeoutMs, SqliteFile } from "./sqlite-file.js";

/** @import { Database, Statement } from "libsql" */
/** @import { Reply, Request, Result, ThreadOptions } from "./sqlite-thread" */

const keptStatements = 200;
const emptyJournalAgainMs = 250;

/** @type {ThreadOptions} */
const { path, followsFile } = workerData;
/** @type {SqliteFile | undefined} */
let file;
/** @type {WeakMap<Database, Map<string, Statement>>} */
const statements = new WeakMap();
/** @type {NodeJS.Timeout | undefined} */
let nextEmptying;

/**
 * @param {Database} connection
 * @param {Request} request
 * @returns {Result}
 */
function run(connection, { sql, parameters }) {
  const kept = statements.get(connection) ?? new Map();
  if (kept.size >= keptStatements) kept.clear();
  const statement = kept.get(sql) ?? connection.prepare(sql);
  statements.set(connection, kept.set(sql, statement));
  if (statement.reader) return { rows: statement.all(parameters) };
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

/**
 * Waiting here for another connection would hold up every other statement.
 * @template Value
 * @param {Database} connection
 * @param {() => Value} action
 * @returns {Value}
 */
function withoutWaiting(connection, action) {
  connection.exec("pragma busy_timeout = 0");
  try {
    return action();
  } finally {
    connection.exec(`pragma busy_timeout = ${busyTimeoutMs}`);
  }
}

/**
 * The write lock is taken at once: a transaction that reads first cannot wait for it later.
 * @param {Database} connection
 * @returns {void}
 */
function begin(connection) {
  withoutWaiting(connection, () => connection.exec("begin immediate"));
}

/**
 * A full disk rolls back by itself, and a second rollback's complaint would hide the cause.
 * @param {Database} connection
 * @returns {void}
 */
function rollBack(connection) {
  if (connection.inTransaction) connection.exec("rollback");
}

/**
 * libsql cannot reset a prepared statement that was refused the lock, and no commit succeeds while one is unfinished.
 * So a write runs only once the lock is held.
 * @param {Database} connection
 * @param {Request} request
 * @returns {Result}
 */
function runInOwnTransaction(connection, request) {
  begin(connection);
  try {
    const result = run(connection, request);
    connection.exec("commit");
    return result;
  } finally {
    rollBack(connection);
  }
}

/**
 * A reader elsewhere, such as a backup, keeps the journal in use. This goes on trying until it has been emptied.
 * @param {SqliteFile} file
 * @returns {void}
 */
function emptyJournal(file) {
  const { connection } = file;
  clearTimeout(nextEmptying);
  try {
    // SQLite reports "busy" in the row, not as an error.
    const checkpoint = { sql: "pragma wal_checkpoint(TRUNCATE)", parameters: [] };
    if (!withoutWaiting(connection, () => run(connection, checkpoint)).rows[0]?.busy) return;
  } catch {
    // A transaction is open or the disk is full. Either passes.
  }
  nextEmptying = setTimeout(emptyJournal, emptyJournalAgainMs, file).unref();
}

/**
 * @param {Request} request
 * @returns {Result}
 */
function execute(request) {
  const { sql } = request;
  file ??= new SqliteFile(path);
  if (followsFile && sql !== "rollback") file.follow();
  const { connection } = file;

  if (sql === "begin") begin(connection);
  // Prepared, the first would stop after one page, and the second could be left unfinished.
  else if (/^(pragma incremental_vacuum|vacuum$|commit$)/.test(sql)) connection.exec(sql);
  else if (sql === "rollback") rollBack(connection);
  else if (sql === "pragma wal_checkpoint(TRUNCATE)") emptyJournal(file);
  else if (connection.inTransaction || /^\s*(select|pragma|vacuum)\b/i.test(sql)) return run(connection, request);
  else return runInOwnTransaction(connection, request);
  return { rows: [] };
}

/**
 * @param {Request} request
 * @returns {Reply}
 */
function replyTo(request) {
  try {
    return { result: execute(request) };
  } catch (error) {
    // An error would lose its code on the way to the other thread.
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    return { failure: { message, code } };
  }
}

parentPort?.on("message", (request) =>
  request === "end" ? parentPort?.close() : parentPort?.postMessage(replyTo(request)),
);
