import type { Launch, LaunchItem } from "~/api/launch";
import { placeholderOf } from "~/site/claims/claim";
import { withClaimChanged, withClaimRemoved } from "~/site/claims/reword";
import { valueAt } from "~/site/data-paths";
import { figures } from "~/site/schemas/figures";
import { isLive } from "../coming-soon/live";
import { unpublish } from "../content/publishing";
import type { Context } from "../context";
import { accountsItem, launchChecklist } from "../diagnostics/checklist";
import { Problem } from "../http/problem";
import type { Router } from "../http/router";
import { whoIsTold } from "../team/recipients";
import { claimsMade, documentsWithClaims, type Made } from "./claims-made";
import { readConfirmations, setConfirmed } from "./confirmations";
import { editEverywhere } from "./edit-everywhere";

const notMade = new Problem(404, "The site no longer says this. Someone may have just changed or removed it.");
const byHand = new Problem(409, "This can only be changed in the editor.");

async function automaticItems(context: Context): Promise<LaunchItem[]> {
  const { db, config, content } = context;
  const settings = launchChecklist(config, content.site.company, (await whoIsTold(context)).leads);
  return [...settings, await accountsItem(db)].map(({ title, done, detail, link }) => ({
    key: title.toLowerCase().replaceAll(" ", "-"),
    group: title === "Company details" ? "details" : "server",
    label: title,
    done,
    automatic: true,
    note: detail,
    link,
    places: [],
    removable: false,
  }));
}

export function launchRoutes(route: Router, context: Context): void {
  const { db, content } = context;

  async function madeNow(): Promise<Made[]> {
    await content.refresh();
    return claimsMade(content.site, content.shipped);
  }
  const find = async (key: string): Promise<Made | undefined> => (await madeNow()).find((item) => item.key === key);

  async function launchList(made: Made[], role: string): Promise<Launch> {
    const confirmations = await readConfirmations(db);
    const automatic = (await automaticItems(context)).filter(({ group }) => role === "owner" || group !== "server");
    const confirmable = made.map(({ claim: _claim, values, ...item }) => {
      const stored = confirmations[item.key];
      const confirmed = stored?.values === values ? { by: stored.by, at: stored.at } : undefined;
      return { ...item, automatic: false, done: Boolean(confirmed), confirmed };
    });
    return { live: await isLive(db), items: [...automatic, ...confirmable] };
  }

  route("GET /api/admin/launch", async ({ caller }) => launchList(await madeNow(), caller.role));

  route("PATCH /api/admin/launch/items", async ({ body, caller }) => {
    const made = await madeNow();
    const chosen = made.filter(({ key }) => body.keys.includes(key));
    await setConfirmed(db, caller, chosen, body.done);
    return launchList(made, caller.role);
  });

  route("POST /api/admin/launch/items/:key/change", async ({ params: { key }, body, caller }) => {
    const item = await find(key);
    if (!item) throw notMade;
    const { claim } = item;
    if (!claim || !item.changes) throw byHand;
    const { figure } = claim;
    // The pages have the unit already.
    const value = figure ? body.value.replace(/^([\d.]+)\+? ?(%|percent|years?|min(ute)?s?)?$/i, "$1") : body.value;
    if (figure && !figures.shape[figure].safeParse(value).success) {
      const problem = "Type a number under 1,000, such as 12.";
      throw new Problem(400, problem, { errors: { value: problem } });
    }
    const changed = await editEverywhere(context, caller, `Changed “${item.label}” everywhere`, (site) => {
      const pages = documentsWithClaims(site).map(([id, data]): [string, unknown] => [
        id,
        withClaimChanged(claim, id, data, value),
      ]);
      return figure ? [["figures", { ...Object(site.sources.figures), [figure]: value }], ...pages] : pages;
    });

    const after = await find(key);
    const places = after?.places ?? [];
    const written = ({ id, field = "" }: (typeof places)[number]): string =>
      String(valueAt(content.site.sources[id], field.split(".")));
    const following = places.filter((place) => figure && written(place).includes(placeholderOf(figure)));
    const left = places.filter((place) => !following.includes(place) || claim.also?.test(written(place)));
    if (after && left.length === 0) await setConfirmed(db, caller, [after], true);
    const pages = [...changed, ...(changed.some(({ id }) => id === "figures") ? following : [])];
    const titles = new Map(pages.filter(({ id }) => id !== "figures").map(({ id, title }) => [id, { id, title }]));
    return { changed: [...titles.values()], left };
  });

  route("POST /api/admin/launch/items/:key/remove", async ({ params: { key }, caller }) => {
    const item = await find(key);
    if (!item) throw notMade;
    if (!item.removable) throw byHand;
    const { claim } = item;
    if (!claim) {
      await unpublish(context, { id: key, by: caller }, {});
      return { changed: item.places, left: [] };
    }
    const changed = await editEverywhere(context, caller, `Removed “${item.label}” everywhere`, (site) =>
      documentsWithClaims(site).map(([id, data]) => [id, withClaimRemoved(claim, id, data)]),
    );
    const note = changed.some(({ id }) => id === "page.case-studies") ? claim.afterRemoval : undefined;
    return { changed, left: (await find(key))?.places ?? [], note };
  });
}
