import type { Context } from "../context";
import type { OutboxRow } from "../db/tables";
import type { Letter } from "../mail/letter";
import { confirmUrl, unsubscribeUrl } from "./links";

export async function confirmationLetter(context: Context, { subscriber_id }: OutboxRow): Promise<Letter | undefined> {
  const { db, config, content } = context;
  const subscriber = await db.selectFrom("subscribers").selectAll().where("id", "=", subscriber_id).executeTakeFirst();
  if (!subscriber) return undefined;
  const { button, ...words } = content.site.documents.mail.newsletterConfirmation;
  return {
    ...words,
    to: [subscriber.email],
    button: { label: button, href: confirmUrl(config.siteUrl, subscriber.confirm_token) },
    unsubscribeUrl: unsubscribeUrl(config.siteUrl, subscriber.unsubscribe_token),
  };
}
