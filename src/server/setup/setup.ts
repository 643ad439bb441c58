// Each step looks at what is there and makes it so, which is why a second run both mends a failure and upgrades.
import { mkdirSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { whatToKeep } from "../backup/repository";
import { sqlitePath } from "../db/database";
import { OwnerError, reasonOf } from "../owner-error";
import { type Files, Machine, places, run, systemPath, tryToRun } from "./machine";
import { getCertificate, isCertified, isFree, namesOf, requireWebPorts, twinOf } from "./network";
import { type Answers, backupFolder, configOf, gatherAnswers, type SetupOptions } from "./questions";
import {
  commandIn,
  copyRelease,
  currentRelease,
  makeCurrent,
  placeOf,
  removeReleasesBut,
  thisRelease,
} from "./release";
import { type Settings, settingsIn, withSettings } from "./settings-file";
import { type Switch, startRelease, systemctl, tryOnCopy, upgradeRelease } from "./switch-release";
import { frontFor, nginxFiles, unitFiles, upstreamFiles } from "./system-files";
import { agreeTo } from "./terminal";

/** The fonts draw the words in an uploaded SVG. */
const packageTests = {
  nginx: ["nginx", "-v"],
  certbot: ["which", "certbot"],
  restic: ["restic", "version"],
  iproute2: ["ss", "-V"],
  fontconfig: ["fc-list", "-V"],
  "fonts-liberation": ["fc-list", "-q", "Liberation Sans"],
};

/** Before the questions, whose tests need these programs. */
async function prepareSystem(machine: Machine, yes: boolean): Promise<void> {
  if (process.getuid?.() !== 0)
    throw new OwnerError("Run setup as root, or add --root DIR to see what it would write.");
  if (!machine.has("/etc/debian_version") || !machine.has("/run/systemd/system"))
    throw new OwnerError(
      "Setup needs Debian or Ubuntu, running systemd. docs/deployment.md has other ways to install.",
    );
  if (
    !systemPath
      .split(":")
      .some((folder) => machine.has(`${folder}/node`) && realpathSync(`${folder}/node`) === process.execPath)
  )
    throw new OwnerError(`The service cannot use the Node at ${process.execPath}. Install Node in /usr or /usr/local.`);
  const missing = Object.entries(packageTests).flatMap(([name, test]) => (tryToRun(test) === undefined ? [name] : []));
  if (missing.length === 0) return;
  await agreeTo([`install ${missing.join(", ")} with apt, before it asks anything else`], yes);
  run(["apt-get", "update"]);
  run(["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "--yes", "--no-install-recommends", ...missing]);
}

/** nginx is never left with files that it would refuse, since the other sites on it would go down at its next start. */
function applyNginx(machine: Machine, files: Files, names: string[]): Files {
  const before = machine.write(files);
  try {
    const clashes = [...run(["nginx", "-t"]).matchAll(/conflicting server name "([^"]+)"/g)];
    const taken = names.find((name) => clashes.some(([, clash]) => clash === name));
    if (taken) throw new OwnerError(`Another site on this nginx answers for ${taken}. Take that name out of it.`);
    systemctl("reload-or-restart", "nginx");
    return before;
  } catch (error) {
    machine.write(before);
    throw error;
  }
}

async function putHttpsInFront({ machine, release, config }: Switch, names: string[], email?: string): Promise<void> {
  const folder = release.packageFolder;
  const apply = (https: boolean): Files =>
    applyNginx(
      machine,
      { ...nginxFiles(machine, folder, { ...frontFor(names), https }), ...upstreamFiles(folder, config) },
      names,
    );
  if (!isCertified(machine, names)) {
    console.log("Getting the certificate...");
    mkdirSync(places.challenges, { recursive: true });
    const before = apply(machine.has(places.certificate));
    await getCertificate(names, email).catch((error: unknown) => {
      applyNginx(machine, before, []);
      throw error;
    });
  }
  apply(true);
}

function storedSettings(machine: Machine): string {
  return (
    machine.read(places.settings) ?? "# docs/settings.md lists every setting. After a change, run breakwater setup.\n"
  );
}

function keepSettings(machine: Machine, settings: Settings): void {
  machine.write({ [places.settings]: withSettings(storedSettings(machine), settings) }, { secret: true });
}

function inviteOwner({ machine, release }: Switch, { email = "", ownerName = "" }: Answers): string {
  const command = [...commandIn(machine.path(placeOf(release))), "first-owner", "--", email, ownerName];
  return machine.runAsSite(command, machine.root ? { DATA_DIR: machine.path(`${places.home}/data`) } : {});
}

/** Run by the timer's own unit, it proves the storage, the user's rights and the sandbox together. */
function firstBackup(): string {
  console.log("Making a backup...");
  if (tryToRun(["systemctl", "start", "breakwater-backup"]) !== undefined) return "";
  const id = systemctl("show", "--value", "--property=InvocationID", "breakwater-backup");
  return `No backup was made. ${tryToRun(["journalctl", "--output=cat", `_SYSTEMD_INVOCATION_ID=${id}`])}`;
}

async function goLive(change: Switch, answers: Answers, names: string[], hasData: boolean): Promise<string[]> {
  const { machine, release, config } = change;
  const previous = currentRelease(machine);
  const isUpgrade = hasData && previous !== release.name;
  if (isUpgrade) {
    console.log("Trying this release on a copy of the data...");
    tryOnCopy(change);
  }
  await putHttpsInFront(change, names, answers.email);
  keepSettings(machine, answers.settings);
  console.log("Starting the site...");
  if (!hasData) tryToRun(["systemctl", "stop", "breakwater"]);
  const invitation = hasData ? undefined : inviteOwner(change, answers);
  const backup = await (isUpgrade ? upgradeRelease(change) : startRelease(change));
  systemctl("enable", "--now", "nginx", "breakwater.service", "breakwater-backup.timer");
  if (previous !== release.name) removeReleasesBut(machine, [release.name, previous]);
  return [
    `Release ${release.name} is serving ${config.siteUrl}.`,
    backup ? `The data as it was before is kept for 30 days, in ${backup}.` : "",
    config.smtpUrl ? "" : "No mail leaves yet. Run setup again when you have a mail login.",
    config.backup.to ? firstBackup() : "",
    `The settings are in ${places.settings}. ${whatToKeep(config)}`,
    `Run other commands as: cd ${places.home} && runuser -u breakwater -- breakwater COMMAND`,
    invitation ?? inviteOwner(change, answers),
  ];
}

function writeOnly(change: Switch, answers: Answers, names: string[], hasData: boolean): string[] {
  const { machine, release, config, units } = change;
  const folder = release.packageFolder;
  machine.write({ ...units, ...nginxFiles(machine, folder, frontFor(names)), ...upstreamFiles(folder, config) });
  makeCurrent(machine, release.name);
  const invitation = hasData || config.databaseUrl || answers.settings.DATA_DIR ? "" : inviteOwner(change, answers);
  return [`The files are under ${machine.root}. Nothing was started.`, invitation];
}

function planOf(change: Switch, names: string[], settingsText: string, hasData: boolean): string[] {
  const { machine, release, config } = change;
  const files = {
    ...change.units,
    ...nginxFiles(machine, release.packageFolder, frontFor(names)),
    ...upstreamFiles(release.packageFolder, config),
  };
  const changed = Object.entries({ ...files, [places.settings]: settingsText }).filter(
    ([place, text]) => machine.read(place) !== text,
  );
  const isNewRelease = currentRelease(machine) !== release.name;
  const onTheServer = [
    !tryToRun(["id", "breakwater"]) && "make the user breakwater",
    names.length === 1 && `leave out ${twinOf(String(names[0]))}, which DNS does not lead to the same address`,
    !isCertified(machine, names) && `get a certificate for ${names.join(" and ")}, accepting Let's Encrypt's terms`,
    hasData && isNewRelease && "back up, try this release on a copy, and go back if it then fails its health check",
    hasData ? "restart the site" : "start the site as Coming Soon, and print a link that makes your account",
  ];
  const plan = [
    isNewRelease && `copy this release to ${machine.path(placeOf(release))}`,
    ...changed.map(([place, text]) => `${text === undefined ? "remove" : "write"} ${machine.path(place)}`),
    ...(machine.root ? [] : onTheServer),
  ];
  return plan.filter((step) => step !== false);
}

export async function setup(options: SetupOptions, clientFolder: string): Promise<void> {
  if (options.root === "") throw new OwnerError("--root needs a folder.");
  const machine = new Machine(options.root && resolve(options.root));
  const yes = options.yes ?? false;
  process.umask(0o022);
  if (!machine.root) await prepareSystem(machine, yes);
  const release = thisRelease(clientFolder);
  const storedText = storedSettings(machine);
  const stored = settingsIn(storedText);
  const hasService = machine.has(`${places.units}/breakwater.service`);
  const database = statSync(machine.path(sqlitePath(configOf(stored))), { throwIfNoEntry: false });
  const hasData = stored.DATABASE_URL ? hasService : Boolean(database?.size);
  const answers = await gatherAnswers(options, stored, hasData);
  const { domain, settings } = answers;
  if (!machine.root) await requireWebPorts();
  while (!machine.root && !hasService && !(await isFree(configOf(settings).port)))
    settings.PORT = String(configOf(settings).port + 1);
  const names = machine.root ? [domain, twinOf(domain)] : await namesOf(domain);
  const settingsText = withSettings(storedText, settings);
  const config = configOf(settings);
  const repository = backupFolder(config);
  const change = { machine, release, config, units: unitFiles(release.packageFolder, repository) };
  await agreeTo(planOf(change, names, settingsText, hasData), yes);

  try {
    if (!machine.root && !tryToRun(["id", "breakwater"]))
      run([
        "useradd",
        "--system",
        "--user-group",
        "--home-dir",
        places.home,
        "--shell",
        "/usr/sbin/nologin",
        "breakwater",
      ]);
    for (const folder of [places.home, places.backups, repository]) if (folder) machine.makeFolder(folder, 0o700);
    machine.makeFolder(places.away, 0o755);
    // A site that is moving keeps its address until the new one has a certificate.
    keepSettings(machine, hasData && !machine.root ? { ...settings, SITE_URL: stored.SITE_URL ?? "" } : settings);
    copyRelease(machine, release);
    const report = await (machine.root ? writeOnly : goLive)(change, answers, names, hasData);
    console.log(`\n${report.filter(Boolean).join("\n\n")}`);
  } catch (error) {
    throw new OwnerError(`${reasonOf(error)}\nOnce that is put right, run setup again.`);
  }
}
