import type { FastifyRequest } from "fastify";
import type { EditedDocument } from "~/api/content";
import { canComeOff } from "~/site/naming";
import { shareImagePath } from "~/site/paths";
import { audit } from "../audit/audit";
import type { Context } from "../context";
import { Problem } from "../http/problem";
import type { Router } from "../http/router";
import { sentencesUnlinked } from "./check-edition";
import { discardDraft, type Edit, restoreDraft, saveDraft, setAside } from "./drafts";
import { duplicate } from "./duplicate";
import { findPhrase } from "./find-phrase";
import { draftForm } from "./new-form";
import { draftEdition } from "./preview";
import { publishTogether } from "./publish-together";
import { editionWithout, publish, unpublish, unschedule } from "./publishing";
import { entryOf, readDocument, readHistory, readRevision, workingDocument, workingDocuments } from "./read-documents";
import { readRedirects } from "./redirects";
import { replacePhrase } from "./replace-phrase";
import { storeRedirects } from "./store-redirects";

type EditRequest = FastifyRequest<{ Params: { id: string }; Body: { version?: number } | null | undefined }>;

const shownMissing = 50;

export function contentRoutes(route: Router, context: Context): void {
  const { db, config, content } = context;

  /** Makes a change, and answers with the document as it then is. */
  async function editing(
    { params, caller, body }: EditRequest,
    change: (edit: Edit) => Promise<unknown>,
  ): Promise<EditedDocument> {
    await change({ id: params.id, by: caller, version: body?.version });
    return readDocument(context, params.id);
  }

  route("GET /api/admin/content", async () => {
    await content.refresh();
    return (await workingDocuments(context)).map((working) => entryOf(content.edition, working));
  });
  route("GET /api/admin/content/:id", ({ params }) => readDocument(context, params.id));
  route("PUT /api/admin/content/:id", (request) =>
    editing(request, (edit) => saveDraft(context, edit, request.body.data, request.body.amends)),
  );
  route("DELETE /api/admin/content/:id", ({ params, caller, query }) =>
    unpublish(context, { id: params.id, by: caller, version: query.version }, "deleted"),
  );

  route("POST /api/admin/content/:id/publish", (request) =>
    editing(request, (edit) => publish(context, edit, request.body?.at ?? undefined)),
  );
  route("POST /api/admin/content/publish", async ({ body, caller }) => ({
    published: await publishTogether(context, caller, body.documents),
  }));
  route("POST /api/admin/content/:id/unpublish", (request) => {
    const { redirectTo, unlink } = request.body ?? {};
    return editing(request, (edit) => unpublish(context, edit, { redirectTo: redirectTo || undefined, unlink }));
  });
  route("GET /api/admin/content/:id/links", async ({ params: { id } }) => {
    await workingDocument(context, id);
    if (!canComeOff(id)) return [];
    await content.refresh();
    const { edition } = content;
    return sentencesUnlinked(edition, await content.texts.whenRead(() => editionWithout(content, edition, id)));
  });
  route("POST /api/admin/content/:id/duplicate", ({ params, caller }) =>
    duplicate(context, { id: params.id, by: caller }),
  );
  route("POST /api/admin/content/:id/unschedule", (request) => editing(request, (edit) => unschedule(context, edit)));
  route("POST /api/admin/content/:id/discard", (request) => editing(request, (edit) => discardDraft(context, edit)));
  route("POST /api/admin/content/:id/restore", (request) =>
    editing(request, async (edit) =>
      restoreDraft(context, edit, await readRevision(db, content, edit.id, request.body.revision)),
    ),
  );

  route("GET /api/admin/content/:id/history", ({ params }) => readHistory(context, params.id));
  route("POST /api/admin/content/:id/history", ({ params, caller, body }) =>
    setAside(context, { id: params.id, by: caller }, body.data),
  );
  route("GET /api/admin/content/:id/history/:revision", ({ params }) =>
    readRevision(db, content, params.id, params.revision),
  );

  route("GET /api/admin/content/:id/preview", async ({ params, query }, reply) => {
    const { cache, site } = await draftEdition(context, params.id, true);
    const asked = query.path && site.links.follow(query.path);
    const { html, policy } = cache.preview(asked ?? cache.routeOf(params.id)?.path ?? "/");
    const framing = { "content-security-policy": policy, "x-frame-options": "SAMEORIGIN", "x-robots-tag": "noindex" };
    return reply.headers(framing).type("text/html; charset=utf-8").send(html);
  });
  route("GET /api/admin/content/:id/share-image", async ({ params }, reply) => {
    const { cache } = await draftEdition(context, params.id, false);
    const path = shareImagePath(cache.routeOf(params.id)?.path ?? "/");
    if (!cache.has(path)) throw new Problem(404, "This page has no share image.");
    return reply.type("image/png").send((await cache.at(path, "")).encoded.identity.body);
  });

  route("POST /api/admin/forms", ({ body, caller }) => draftForm(context, caller, body));

  route("GET /api/admin/phrases", async ({ query }) =>
    findPhrase(await workingDocuments(context), content.site.sources, query.q),
  );
  route("POST /api/admin/phrases/replace", ({ body, caller }) => replacePhrase(context, caller, body));

  route("GET /api/admin/redirects", () => readRedirects(db));
  route("PUT /api/admin/redirects", ({ body, caller }) =>
    content.change(async (db, before) => {
      await audit(db, caller, "publishing", "Changed the redirects");
      return storeRedirects(db, body, config.siteUrl, before);
    }),
  );
  route("GET /api/admin/not-found", async () => {
    const { cache, redirects } = content.edition;
    return content.missing
      .mostFrequent()
      .filter(({ path }) => !cache.has(path) && !redirects.forPath(path))
      .slice(0, shownMissing);
  });
}
