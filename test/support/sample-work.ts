// What the demo shows beside its generated leads. All but the prospect's answer is done through the API.
import { randomUUID } from "node:crypto";
import check from "@content/forms/readiness-check";
import { addDays } from "~/domain/calendar";
import { parseConfig } from "~/server/config/config";
import { openDatabase } from "~/server/db/database";
import { fileMessage } from "~/server/leads/rows/messages";
import { addToTimeline } from "~/server/leads/rows/timeline";
import { templates } from "~/web/admin/website/forms/templates";
import type { SiteProcess } from "./site-process";

async function must(reply) {
  const { status, body, text } = await reply;
  if (status >= 300) throw new Error(`The demo was refused (${status}): ${text}`);
  return body;
}

export async function shareLeads(owner, team) {
  const leads = await must(owner("GET", "/api/admin/leads?open=true&limit=24"));
  for (const [index, { id }] of leads.slice(3).entries()) {
    const person = team[index % team.length];
    const followUpOn = addDays(new Date().toISOString().slice(0, 10), index - 2);
    await must(person("PATCH", `/api/admin/leads/${id}`, { assigneeId: person.id, followUpOn }));
  }
}

/** Publishes an event's form and the readiness check, and answers each. Gives their pages' paths. */
export async function addForms(site: SiteProcess, owner) {
  const event = await must(owner("POST", "/api/admin/forms", { ...templates["An event"], title: "Sample Workshop" }));
  const rated = check.questions.filter((question) => "choices" in question);
  const answered = {
    [event.slug]: { name: "Ben Testa", email: "ben@example.org", attending: "Online" },
    "readiness-check": {
      ...Object.fromEntries(rated.map(({ id, choices }, index) => [id, choices[index % choices.length].id])),
      name: "Grace Specimen",
      email: "grace@example.org",
      organization: "Town of Example",
    },
  };
  const paths = [];
  for (const [slug, answers] of Object.entries(answered)) {
    paths.push((await must(owner("POST", `/api/admin/content/form.${slug}/publish`))).path);
    await must(
      site.call("POST", `/api/forms/${slug}`, {
        answers,
        source: { landingPage: paths.at(-1) },
        captchaToken: await site.solveCaptcha(),
      }),
    );
  }
  return paths;
}

/** A lead with a reply, a meeting, a proposal's value and an answer that waits. Gives its id. */
export async function addConversation(site: SiteProcess, seller) {
  const from = { name: "Elena Sample", address: "elena@example.org" };
  const { id } = await must(site.sendContact({ name: from.name, email: from.address, source: { landingPage: "/" } }));
  const path = `/api/admin/leads/${id}`;
  const subject = "Your three buildings";
  const text = "Hello Elena,\n\nThank you for writing. Could you send a list of the equipment in each building?";
  await must(seller("POST", `${path}/replies`, { subject, text }));
  const [meetingAt] = await must(site.call("GET", "/api/meeting-times"));
  await must(
    seller("PATCH", path, { assigneeId: seller.id, status: "proposal", value: 8500, monthlyValue: 1400, meetingAt }),
  );

  // The demo has no mailbox, so the answer is filed as the mailbox's reader would file it.
  const answer = {
    id: randomUUID(),
    direction: "in" as const,
    from,
    to: [seller.email],
    subject: `Re: ${subject}`,
    text: "The list is attached. The firewall is the oldest part.",
    quoted: text.replace(/^/gm, "> "),
    files: [{ name: "equipment.csv", content: [Buffer.from("Building,Switches\nNorth,4\nSouth,2\nAnnex,1\n")] }],
  };
  const database = await openDatabase(parseConfig(site.env));
  await database.transaction().execute(async (db) => {
    await addToTimeline(db, id, from, { id: answer.id, kind: "mail", text: "Wrote to us" });
    await fileMessage(db, id, answer);
  });
  await database.destroy();
  return id;
}
