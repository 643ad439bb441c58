// What nginx answers with while the site cannot. It is written at each publish, so its name and phone are today's.
import { randomUUID } from "node:crypto";
import { chmod, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Site } from "~/site/site";
import { escapeXml as asText } from "../discovery/xml";

function awayFiles({ name, phone, phoneHref }: Site["company"]): Record<string, string> {
  const problem = (status: number, title: string, detail: string): string =>
    JSON.stringify({ type: "about:blank", title, status, detail: `${detail} or call us at ${phone}.` });
  return {
    "page.html": `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Back in a moment | ${asText(name)}</title>
<body style="margin:0;background:#0a1c33;color:#fff;font:1.125rem/1.5 system-ui,sans-serif">
<main style="max-width:32rem;margin:20vh auto;padding:0 1.5rem"><p>${asText(name)}</p><h1>Back in a moment</h1>
<p>This page cannot be shown just now. Please try again in a minute, or call us at
<a href="${asText(phoneHref)}" style="color:#ffb224;font-weight:700;white-space:nowrap">${asText(phone)}</a>.</p></main>`,
    "form.json": problem(
      503,
      "Service Unavailable",
      "We could not complete that just now, so please try again in a moment",
    ),
    "flood.json": problem(
      429,
      "Too Many Requests",
      "Too many forms have come from your network, so please try again in a minute",
    ),
  };
}

/** Instances may share the folder. */
export async function writeAwayFiles(folder: string, { company }: Site): Promise<void> {
  for (const [name, text] of Object.entries(awayFiles(company))) {
    const partial = join(folder, `.${randomUUID()}`);
    await writeFile(partial, text);
    // The service's umask would keep nginx out.
    await chmod(partial, 0o644);
    await rename(partial, join(folder, name));
  }
}
