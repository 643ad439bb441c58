import { existsSync, readFileSync } from "node:fs";
import { isStorageVariable } from "./backup-settings";
import { type Config, parseConfig } from "./config";
import { parseEnvFile } from "./env-file";
import { settingNames } from "./settings";

/** Settings from the environment and, for those it lacks, from `.env` in the working folder. */
export function loadConfig(overrides: Record<string, string> = {}): Config {
  const file = existsSync(".env") ? parseEnvFile(readFileSync(".env")) : {};
  const unknown = Object.keys(file).filter((name) => !settingNames.includes(name) && !isStorageVariable(name));
  if (unknown.length > 0) console.warn(`Ignored in .env, as there is no such setting: ${unknown.join(", ")}`);
  return parseConfig({ ...file, ...process.env, ...overrides });
}
