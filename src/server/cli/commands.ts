import { parseArgs } from "node:util";
import { version } from "../../../package.json";
import { backUp } from "../backup/backup";
import { describeRecords } from "../backup/copy-records";
import { backUpToRepository, restoreLatest } from "../backup/nightly";
import { restore } from "../backup/restore";
import { loadConfig } from "../config/load-config";
import { OwnerError, reasonOf } from "../owner-error";
import { setup } from "../setup/setup";
import { check } from "./check";
import { firstOwner } from "./first-owner";
import { resetAccess } from "./reset-access";
import { start } from "./start";

const usage = `Usage: breakwater <command>

  setup                   Put the site live on this Debian or Ubuntu server, or upgrade it; run it as root
    --domain NAME --email ADDRESS --yes   Ask nothing
    --root DIR                            Only write the files, under DIR
  start                   Serve the site
  check                   Test the settings, database, mail server and captcha, and print the launch checklist
  backup                  Back up to BACKUP_TO, encrypted, and remove backups over 30 days old
  restore latest          Fill the database from the newest backup there; takes --force too
  backup FILE             Write everything that the site has stored to FILE; safe while the site is serving
  restore FILE [--force]  Fill the database from FILE; --force replaces what it holds, but not who has access
  first-owner EMAIL       Print the link that makes the first account, as setup does; run it before the first start
  reset-access            Turn the shared password back on, to let a locked-out owner in

  -h, --help              Show this text
  -v, --version           Show the version

Settings come from the environment, or from .env in the working folder. See docs/settings.md.`;

const options = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  force: { type: "boolean" },
  domain: { type: "string" },
  email: { type: "string" },
  yes: { type: "boolean" },
  root: { type: "string" },
} as const;

function misuse(problem: string): OwnerError {
  return new OwnerError(`${problem} Run "breakwater --help" for the commands.`);
}

function readArguments(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof options; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw misuse(`${reasonOf(error).split(". ")[0]}.`);
  }
}

export async function runCommand(args: string[], clientFolder: string): Promise<void> {
  const { values, positionals } = readArguments(args);
  const [command, ...files] = positionals;
  if (values.version) return console.log(version);
  if (values.help || command === undefined) return console.log(usage);

  if (command === "setup") {
    if (files.length > 0) throw misuse("setup takes only options, such as --domain NAME.");
    return setup(values, clientFolder);
  }
  if (command === "first-owner") return firstOwner(loadConfig(), ...files);
  if (command === "start" || command === "check" || command === "reset-access") {
    if (files.length > 0) throw misuse(`${command} takes no arguments.`);
    return { start, check, "reset-access": resetAccess }[command](loadConfig(), clientFolder);
  }
  if (command !== "backup" && command !== "restore") throw misuse(`There is no command "${command}".`);
  const [file] = files;
  if (command === "backup" && files.length === 0)
    return console.log(await backUpToRepository(loadConfig(), values.force));
  if (command === "restore" && files.join() === "latest")
    return console.log(await restoreLatest(loadConfig(), values.force));
  if (!file || files.length > 1)
    throw misuse(`${command} takes one file name${command === "restore" ? ', or "latest"' : ""}.`);
  if (command === "backup")
    return console.log(`Saved ${describeRecords(await backUp(loadConfig(), file))} to ${file}.`);
  const { counts, report } = await restore(loadConfig(), file, values.force ?? false);
  console.log(`Restored ${describeRecords(counts)} from ${file}.\n${report}`);
}
