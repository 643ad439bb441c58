import { randomUUID } from "node:crypto";
import type { Diagnostics } from "~/api/diagnostics";
import { paths } from "~/site/paths";
import type { Context } from "../context";
import { Problem } from "../http/problem";
import type { Router } from "../http/router";
import { latestSavedMail, readSavedMail } from "../mail/mailbox";
import { countByState, latestDeliveries } from "../outbox/deliveries";
import { lookForTrouble } from "../status/troubles";
import { nobodyToTell, whoIsTold } from "../team/recipients";
import { second, timeFromNow } from "../time";
import { accountsItem, launchChecklist } from "./checklist";
import { atMostOnceASecond, healthCheck } from "./health";

const testPatienceMs = 45 * second;

export function diagnosticsRoutes(route: Router, context: Context): void {
  const { db, config, content, mailer } = context;

  const checkHealth = healthCheck(context);
  route("GET /healthz", async () => {
    await checkHealth();
    return { status: "ok" as const };
  });

  const look = atMostOnceASecond(() => lookForTrouble(context));
  route("GET /statusz", async () => {
    const names = await look();
    if (names.length > 0) throw new Problem(503, names.join(", "));
    return { status: "ok" as const };
  });

  route(
    "GET /api/admin/diagnostics",
    async (): Promise<Diagnostics> => ({
      mail: config.smtpUrl ? "smtp" : "local",
      webhook: config.webhook !== undefined,
      checklist: [
        ...launchChecklist(config, content.site.company, (await whoIsTold(context)).leads),
        await accountsItem(db),
      ],
      outboxCounts: await countByState(db),
      outbox: await latestDeliveries(db),
      savedMail: await latestSavedMail(config.dataDir),
    }),
  );

  route("POST /api/admin/test-email", async () => {
    const to = (await whoIsTold(context)).leads;
    if (to.length === 0) throw new Problem(409, nobodyToTell);
    const letter = {
      to,
      subject: `Test email from the ${content.site.company.name} website`,
      heading: "This is a test",
      paragraphs: [
        "Someone ran the email test on the lead desk. New leads are announced to the same addresses, in the same way.",
      ],
      button: { label: "Open the lead desk", href: config.siteUrl + paths.admin },
    };
    const posting = { id: randomUUID(), ownerId: "test", createdAt: timeFromNow(), alreadyAccepted: [] };
    const result = await mailer.send(letter, { ...posting, signal: AbortSignal.timeout(testPatienceMs) });
    if (!("delivered" in result))
      throw new Problem(502, `The test failed at the mail server in SMTP_URL: ${result.reason}`);
    const details = {
      sent: `The mail server accepted it for ${to.join(", ")}: ${result.verdict}`,
      saved: "SMTP_URL is not set, so the mail was saved on this server and reached no inbox.",
    };
    return { outcome: result.delivered, detail: details[result.delivered] };
  });

  route("GET /api/admin/mail/:name", async (request) => {
    const mail = await readSavedMail(config.dataDir, request.params.name);
    if (!mail) throw new Problem(404, "No such mail is saved on this server.");
    return mail;
  });
}
