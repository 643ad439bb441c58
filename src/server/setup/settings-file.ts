import { parseEnvFile } from "../config/env-file";
import { invalid } from "../config/readers";

export type Settings = Record<string, string>;

export const settingsIn = (text: string): Settings => parseEnvFile(Buffer.from(text));

/** `.env` has no escapes, so this looks for the quotes in which the value is read back as it is. */
function lineFor(name: string, value: string): string {
  const readsBack = (line: string): boolean => {
    try {
      return settingsIn(line)[name] === value;
    } catch {
      return false;
    }
  };
  const quotes = /^[\w.:/@+,-]*$/.test(value) ? [""] : ["'", '"', "`", ""];
  const line = quotes.map((quote) => `${name}=${quote}${value}${quote}`).find(readsBack);
  if (!line || /\p{Cc}/u.test(value))
    throw invalid(name, "cannot be kept in .env: it holds a control character, or a # and every kind of quote");
  return line;
}

/** Every line that `settings` does not change stays as it was written. */
export function withSettings(text: string, settings: Settings): string {
  const before = settingsIn(text);
  const changed = Object.entries(settings).filter(([name, value]) => before[name] !== value);
  if (changed.length === 0) return text;
  const kept = text.split(/\r\n?|\n/).filter((line) => !changed.some(([name]) => name in settingsIn(line)));
  return `${[kept.join("\n").trimEnd(), ...changed.map(([name, value]) => lineFor(name, value))].join("\n")}\n`;
}
