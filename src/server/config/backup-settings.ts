import { invalid } from "./readers";
import type { Settings } from "./settings";

export interface BackupConfig {
  /** A restic repository. With none, one in `DATA_DIR` stands in. */
  to?: string;
  password?: string;
  /** All that restic is shown of our environment. */
  env: Record<string, string>;
}

/** What restic's kinds of storage read. Which repository, and its password, are ours to say. */
export function isStorageVariable(name: string): boolean {
  return /^(AWS|AZURE|B2|GOOGLE|OS|ST|RCLONE|RESTIC(?!_PASSWORD|_REPOSITORY))_/.test(name);
}

const systemVariable = /^(PATH|HOME|USER|TMPDIR|TEMP|SYSTEMROOT|SSH_AUTH_SOCK|SSL_CERT_(FILE|DIR)|(HTTPS?|NO)_PROXY)$/i;

export function readBackup(
  { BACKUP_TO: to, BACKUP_PASSWORD: password }: Settings,
  source: Record<string, string | undefined>,
): BackupConfig {
  if (to && !password) throw invalid("BACKUP_PASSWORD", "is needed with BACKUP_TO, since backups are encrypted");
  const passedOn = Object.entries(source).flatMap(([name, value]) =>
    value && (isStorageVariable(name) || systemVariable.test(name)) ? [[name, value]] : [],
  );
  return { to, password, env: Object.fromEntries(passedOn) };
}
