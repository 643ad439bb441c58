import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../config/config";
import { OwnerError } from "../owner-error";

interface AdminPassword {
  value: string;
  /** What to tell the owner at start: a new password itself, otherwise where it is. */
  notice: string;
}

const fileIn = (dataDir: string): string => join(dataDir, "admin-password");

export function findAdminPassword({ adminPassword, dataDir }: Config): AdminPassword | undefined {
  if (adminPassword) return { value: adminPassword, notice: "set by ADMIN_PASSWORD" };
  const file = fileIn(dataDir);
  if (!existsSync(file)) return undefined;
  const value = readFileSync(file, "utf8").trim();
  if (!value) throw new OwnerError(`${file} is empty. Delete it to have a new password made, or set ADMIN_PASSWORD.`);
  return { value, notice: `kept in ${file}` };
}

export function resolveAdminPassword(config: Config): AdminPassword {
  const found = findAdminPassword(config);
  if (found) return found;
  const file = fileIn(config.dataDir);
  const value = randomBytes(12).toString("hex");
  writeFileSync(file, `${value}\n`, { mode: 0o600, flush: true });
  return { value, notice: `${value}  (kept in ${file})` };
}
