// What visitors do not get while a required document has no revision that can be built, and what staff are told.
import type { FastifyInstance } from "fastify";
import { fieldLabel } from "~/site/field-label";
import { paths, shareImagePath } from "~/site/paths";
import type { Site } from "~/site/site";
import { Problem } from "../http/problem";
import type { PageCache } from "../pages/page-cache";
import type { SetAside } from "./fit-together";

type Unfit = Map<string, SetAside>;
type Served = { site: Site; cache: PageCache; setAside: Unfit };

const onEveryPage = ["company", "brand", "navigation", "shared", "labels", "forms"];
const onNoPage = ["mail", "proposal", "general-proposal"];

const withheldIn = (setAside: Unfit): string[] => [...setAside].flatMap(([id, { serving }]) => (serving ? [] : id));

function refuse(id: string): never {
  throw new Problem(503, `This waits until "${id}" is mended under Website.`);
}

/** The admin panel, and the drawings and icons that it shows, are always served. */
function isWithheld({ setAside, cache }: Served, path: string): boolean {
  if (path.replace(/\/$/, "") === paths.admin || /^(?!\/share\/).*\.(svg|png|ico)$/.test(path)) return false;
  return withheldIn(setAside).some((id) => {
    const page = cache.routeOf(id)?.path;
    const own = page ? [page, shareImagePath(page)] : [];
    return onEveryPage.includes(id) || [...own, id === "page.capability" && paths.capabilityDocument].includes(path);
  });
}

/** A 503 tells search engines to keep what they have and come back. */
export function withholdPages(app: FastifyInstance, content: { edition: Served }): void {
  app.addHook("onRequest", (request, reply, done) => {
    const { edition } = content;
    const mayBe = edition.setAside.size > 0 && request.routeOptions.url === "/*";
    if (!mayBe || !isWithheld(edition, request.url.replace(/\?.*/, ""))) return done();
    reply
      .status(503)
      .headers({ "cache-control": "no-store", "retry-after": 3600 })
      .send("This page is unavailable just now. Please try again later.");
  });
}

/** A mail or a proposal that needs withheld words fails, and the outbox tries it again. */
export function withoutWithheld(site: Site, setAside: Unfit): Site {
  const documents = { ...site.documents };
  for (const id of withheldIn(setAside).filter((id) => onNoPage.includes(id)))
    Object.defineProperty(documents, id, { get: () => refuse(id), enumerable: false });
  return Object.freeze({ ...site, documents: Object.freeze(documents) });
}

/** Every mail bears the company's details, and some go to its address. */
export function siteForMail({ site, setAside }: Served): Site {
  return withheldIn(setAside).includes("company") ? refuse("company") : site;
}

export function noticeOf(id: string, { mistakes, serving }: SetAside): string {
  const [{ path = [], problem = "" } = {}] = mistakes.mistakes;
  const reason = mistakes.document === id ? `${fieldLabel(id, path.join("."))} ${problem}`.trim() : mistakes.message;
  const withheld = onEveryPage.includes(id) ? "every public page is withheld" : "it is withheld from visitors";
  return `What was published cannot be shown, so ${serving ? "an earlier version is served" : withheld} until it is mended and published: ${reason}`;
}
