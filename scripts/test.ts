// `npm test`: the unit, API and fault tests beside the browser tests, so that either works while the other waits.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { PassThrough } from "node:stream";
import { hasDovecot } from "../test/support/dovecot";
import { contentIsEdited, editedNotice } from "../test/support/shipped-content";
import { findChromium } from "./find-chromium";

function succeeds(command: string): boolean {
  return spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;
}

/** Starts a command now. Its output is held back until the answer is called, which tells whether it passed. */
function begin(command: string): () => Promise<boolean> {
  const child = spawn(command, { shell: true, stdio: ["ignore", "pipe", "pipe"] });
  const output = new PassThrough({ highWaterMark: 2 ** 28 });
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => output.write(chunk));
  const closed = once(child, "close").finally(() => output.end());
  return async () => {
    for await (const chunk of output) process.stdout.write(chunk);
    return (await closed)[0] === 0;
  };
}

function ensureChromium(): boolean {
  if (findChromium()) return true;
  console.log("No Chromium was found. Installing one...");
  if (succeeds("playwright install chromium --no-shell") && findChromium()) return true;
  console.error(
    "The browser tests need Chromium or Chrome, and none could be installed.\n" +
      "  Debian, Ubuntu: sudo apt-get install chromium\n" +
      "  macOS:          brew install --cask google-chrome\n" +
      "Or set CHROMIUM_PATH to the browser's program, then run `npm test` again.",
  );
  return false;
}

const showBrowserTests = ensureChromium() && begin("playwright test");
const unitPassed = await begin("vitest run")();
const browserPassed = showBrowserTests && (await showBrowserTests());
if (!process.env.TEST_DATABASE_URL) {
  console.log(
    "Skipped: the PostgreSQL runs of the API, backup and fault tests, and the tests of several instances.\n" +
      "Set TEST_DATABASE_URL to a postgres:// account that may create databases to include them.",
  );
}
if (spawnSync("restic", ["version"]).error) console.log("Skipped: the tests of nightly backups, which need restic.");
if (!hasDovecot) console.log("Skipped: the tests of reading a mailbox, which need Dovecot.");
for (const program of ["certbot", "pebble", "systemd-analyze"])
  if (spawnSync(program, ["--help"]).error) console.log(`Skipped: the test of setup that needs ${program}.`);
if (contentIsEdited) console.log(editedNotice);
process.exitCode = unitPassed && browserPassed ? 0 : 1;
