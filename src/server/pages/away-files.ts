// What nginx answers with while the site cannot. It is written at each publish, so its name and phone are today's.
import { randomUUID } from "node:crypto";
import { chmod, mkdir, rename, writeFile } from "node:fs/promises";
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
<main style="max-width:32rem;margin:20vh auto;padding:0 1.5rem"><p style="margin:0;color:#ffb224;font-weight:700">${asText(name)}</p>
<h1 style="margin:.5rem 0 1rem;font-size:clamp(2rem,8vw,3rem);line-height:1.1;letter-spacing:-.02em">Back in a moment</h1>
<p style="margin:0 0 2rem;opacity:.8">This page cannot be shown just now. Please try again in a minute.</p>
<a href="${asText(phoneHref)}" style="display:inline-block;padding:.875rem 1.5rem;border-radius:.375rem;background:#ffb224;color:#0a1c33;font-weight:700;text-decoration:none">Call ${asText(phone)}</a></main>`,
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
  if (await mkdir(folder, { recursive: true })) await chmod(folder, 0o755);
  for (const [name, text] of Object.entries(awayFiles(company))) {
    const partial = join(folder, `.${randomUUID()}`);
    await writeFile(partial, text);
    // The service's umask would keep nginx out.
    await chmod(partial, 0o644);
    await rename(partial, join(folder, name));
  }
}
