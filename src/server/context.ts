import type { FastifyBaseLogger } from "fastify";
import type { Workshop } from "~/workshop/for-server";
import type { Sessions } from "./auth/sessions";
import type { Config } from "./config/config";
import type { LiveSite } from "./content/live-site";
import type { Signer } from "./db/secret";
import type { Database } from "./db/tables";
import type { Mailer } from "./mail/mailer";
import type { PictureFiles } from "./pictures/picture-files";
import type { VisitCounter } from "./results/visit-counter";

/** What the features of a running site share. */
export interface Context {
  config: Config;
  content: LiveSite;
  db: Database;
  sign: Signer;
  sessions: Sessions;
  mailer: Mailer;
  /** Makes pictures and Word files, in a process of its own. */
  workshop: Workshop;
  pictures: PictureFiles;
  visits: VisitCounter;
  log: FastifyBaseLogger;
  /** Tells the outbox worker that something was queued, so that it does not wait for its next look. */
  wakeOutbox(): void;
}
