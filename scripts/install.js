// `npm ci`, in under half the time. The lock file names no registry, so npm would first fetch every package's whole
// list of versions only to learn where its archive is. This gives it a copy of the lock file that says so.
import { execSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const registry = execSync("npm config get registry", { encoding: "utf8" }).trim().replace(/\/$/, "");
/** Inside node_modules, which may be a disk of its own. What is installed stays until its replacement is whole. */
const stage = "node_modules/.stage";

const lock = JSON.parse(readFileSync("package-lock.json", "utf8"));
for (const [path, entry] of Object.entries(lock.packages)) {
  const name = entry.name ?? path.split("node_modules/").at(-1);
  if (entry.integrity) entry.resolved ??= `${registry}/${name}/-/${basename(name)}-${entry.version}.tgz`;
}
mkdirSync(stage, { recursive: true });
writeFileSync(join(stage, "package-lock.json"), JSON.stringify(lock));
for (const file of ["package.json", ".npmrc"].filter(existsSync)) cpSync(file, join(stage, file));

const command = ["npm ci", ...process.argv.slice(2)].join(" ");
if (spawnSync(command, { shell: true, cwd: stage, stdio: "inherit" }).status !== 0) process.exit(1);

for (const name of readdirSync("node_modules"))
  if (name !== basename(stage)) rmSync(join("node_modules", name), { recursive: true });
for (const name of readdirSync(join(stage, "node_modules")))
  renameSync(join(stage, "node_modules", name), join("node_modules", name));
rmSync(stage, { recursive: true });
