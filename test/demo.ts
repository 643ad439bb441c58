// `npm run demo`: the site on a scratch folder, with generated leads, staff and visits. It reads no settings and sends no mail.
import { once } from "node:events";
import { adminPassword } from "./support/client";
import { freshStorage } from "./support/databases";
import { addConversation, addForms, shareLeads } from "./support/sample-work";
import { seedLeads } from "./support/seed";
import { seedResults } from "./support/seed-results";
import { startSiteProcess } from "./support/site-process";
import { addMember } from "./support/staff";

const days = 730;
const stopped = Promise.race(["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => once(process, signal)));
const storage = await freshStorage();
try {
  await seedLeads(storage.env, 900, days);
  await seedResults(storage.env, days);
  // Run in the scratch folder, it finds no .env.
  const site = await startSiteProcess(
    { ...storage.env, ...(process.env.PORT && { PORT: process.env.PORT }) },
    { cwd: storage.folder },
  );
  try {
    const owner = await site.logIn();
    const team = [
      await addMember(site, owner, "sales", "Sam Sample"),
      await addMember(site, owner, "sales", "Eva Exampleton"),
    ];
    await shareLeads(owner, team);
    const [eventForm, scoredForm] = await addForms(site, owner);
    const conversation = await addConversation(site, team[0]);
    console.log(`A demo, in which every lead, person and visit is generated, as is one answer by mail. Ctrl+C ends it and deletes its data.
  Site:                ${site.origin}
  A form of our own:   ${site.origin}${eventForm}
  A form that scores:  ${site.origin}${scoredForm}
  A conversation:      ${site.origin}/admin?lead=${conversation}
  The board:           ${site.origin}/admin?tab=all&board=true
  Results:             ${site.origin}/admin?section=results
  The editor:          ${site.origin}/admin?section=website
  The guided start:    ${site.origin}/admin?section=website&view=start
  Password: ${adminPassword} (leave the email empty)`);
    await stopped;
  } finally {
    await site.stop();
  }
} finally {
  await storage.remove();
}
