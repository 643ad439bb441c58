import type { Company } from "~/site/company";
import type { Config } from "../config/config";
import type { Mailbox } from "../config/readers";

/** Whom mail comes from, and which addresses count as staff: the settings, or else the company's own. */
export function mailAddresses(
  { mailFrom, mailTo }: Config,
  { name, email }: Company,
): { from: Mailbox; staff: string[] } {
  return { from: { name: mailFrom?.name || name, address: mailFrom?.address ?? email }, staff: mailTo ?? [email] };
}

export function messageIdOf(id: string, from: Mailbox): string {
  return `<${id}@${from.address.split("@")[1]}>`;
}
