import { createHmac } from "node:crypto";
import { flatFields } from "~/domain/forms/released";
import type { Lead } from "~/domain/leads/lead";
import { leadDeskPath } from "~/site/paths";
import type { Config } from "../../config/config";
import type { Outcome } from "../../outbox/outcome";
import { second } from "../../time";

const timeoutMs = 15 * second;

function retryAfterMs(header: string | null): number | undefined {
  if (!header) return undefined;
  return (/^\d+$/.test(header) ? Number(header) * second : Date.parse(header) - Date.now()) || undefined;
}

/** Posts a lead, signed as in Standard Webhooks 1.0. The id is the same on every attempt. */
export async function postWebhook({ webhook, siteUrl }: Config, messageId: string, lead: Lead): Promise<Outcome> {
  if (!webhook) return { reason: "WEBHOOK_URL is no longer set.", final: true };
  const body = JSON.stringify({
    type: "lead.created",
    timestamp: lead.createdAt,
    data: { ...lead, ...flatFields(lead.form, lead.answers), url: siteUrl + leadDeskPath(lead.id) },
  });
  const id = `msg_${messageId}`;
  const timestamp = String(Math.floor(Date.now() / second));
  const signature = createHmac("sha256", webhook.key).update(`${id}.${timestamp}.${body}`).digest("base64");

  const response = await fetch(webhook.url, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      "webhook-id": id,
      "webhook-timestamp": timestamp,
      "webhook-signature": `v1,${signature}`,
    },
    body,
    redirect: "manual",
    signal: AbortSignal.timeout(timeoutMs),
  });
  await response.body?.cancel();
  if (response.ok) return { delivered: "sent" };
  return {
    reason: `The receiver answered ${response.status} ${response.statusText}`,
    final: response.status === 410,
    retryAfterMs: retryAfterMs(response.headers.get("retry-after")),
  };
}
