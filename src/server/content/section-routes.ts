import { firstOf, kinds, type Section, type SectionType } from "~/sections/section";
import { blankOf } from "~/site/field-kinds";
import { group } from "~/site/fields";
import { isPage } from "~/site/naming";
import type { Page } from "~/site/pages";
import { readDocument } from "~/site/read-document";
import { pageById } from "~/site/site";
import { sectionRoute } from "~/web/for-server";
import type { Context } from "../context";
import { Problem } from "../http/problem";
import type { Router } from "../http/router";

export function sectionRoutes(route: Router, { content }: Context): void {
  const shipped = Object.entries(content.shipped.sources).flatMap(([id, data]) =>
    isPage(id) ? (data as Page).sections : [],
  );
  const starts = (Object.keys(kinds) as SectionType[]).map((type) => {
    const words = kinds[type].start ?? firstOf(shipped, type) ?? blankOf(group(kinds[type].fields));
    return { ...Object(words), type, id: type, hidden: undefined, prefers: undefined } as Section;
  });

  route("GET /api/admin/sections", async () => starts);
  // The dialog asks for a shelf of these at once, so each is drawn in the site as it stands, with none built for it.
  route("GET /api/admin/sections/:type/preview", async ({ params }, reply) => {
    const start = starts.find(({ type }) => type === params.type);
    if (!start) throw new Problem(404, "There is no such kind of section.");
    const { site, cache } = content.edition;
    const { sections } = readDocument(
      "page.home",
      { sections: [{ ...start, prefers: "paper", ...kinds[start.type].pictured }] },
      site,
    );
    const page = { ...pageById(site, "page.home"), sections } as Page;
    const { html, policy } = cache.preview(sectionRoute(site, page));
    const framing = { "content-security-policy": policy, "x-frame-options": "SAMEORIGIN" };
    return reply.headers(framing).type("text/html; charset=utf-8").send(html);
  });
}
