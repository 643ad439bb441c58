import type { LeadDetail } from "~/api/lead-shapes";
import { limits } from "~/domain/limits";
import { brandInput, proposalCopy, proposalInput, wordType } from "~/workshop/for-server";
import type { Context } from "../../context";
import { openFile } from "../../files/file-store";
import { sendWithList } from "../../http/paging";
import type { Router } from "../../http/router";
import { isInboxRead } from "../../inbox/state";
import { stopWaiting } from "../../inbox/stop-waiting";
import { importLeads } from "../import/import-leads";
import { idFromKey, readKey } from "../intake/idempotency";
import { Uploads } from "../intake/uploads";
import { sendReply } from "../mail/replies";
import { attachmentId } from "../rows/attachments";
import { findLead } from "../rows/lead-rows";
import { assignees } from "./assignees";
import { found } from "./desk-routes";
import { enteredLead, storeEntered } from "./enter-leads";
import { findLeadDetail } from "./find-leads";
import { addNote, deleteNote, rewordNote } from "./notes";
import { readTemplates, saveTemplates } from "./reply-templates";
import { changeLead } from "./work-lead";
import { workMany } from "./work-many";

export function workRoutes(route: Router, context: Context): void {
  const { db, content, workshop, pictures } = context;
  const detailOf = async (id: string): Promise<LeadDetail> => found(await findLeadDetail(db, id));

  route("GET /api/admin/assignees", () => assignees(db).select(["id", "name"]).orderBy("name").execute());
  route("POST /api/admin/leads", async ({ caller, body, headers }) => {
    const key = readKey(headers["idempotency-key"]);
    // Other words under the same key are another lead, so that nothing typed is dropped.
    const id = idFromKey(`lead ${JSON.stringify(body)}`, key);
    await storeEntered(db, [enteredLead(id, { by: caller.name, how: "by hand" }, body)]);
    return detailOf(id);
  });
  route("POST /api/admin/leads/import", async ({ caller, body, query }, reply) =>
    sendWithList(reply, "leads", await importLeads(context, caller, body, query)),
  );
  route("POST /api/admin/leads/bulk", ({ caller, body }) => workMany(context, caller, body));
  route("PATCH /api/admin/leads/:id", async ({ caller, params, body }) => {
    await changeLead(context, caller, params.id, body);
    return detailOf(params.id);
  });

  route("POST /api/admin/leads/:id/notes", async ({ caller, params, body, headers }) =>
    found(await addNote(db, caller, params.id, body.text, readKey(headers["idempotency-key"]))),
  );
  route("PATCH /api/admin/leads/:id/notes/:noteId", async ({ caller, params, body }) =>
    found(await rewordNote(context, caller, params, body)),
  );
  route("DELETE /api/admin/leads/:id/notes/:noteId", async ({ caller, params, query }) =>
    found(await deleteNote(context, caller, params, query.version)),
  );

  route("POST /api/admin/leads/:id/replies", async ({ caller, params, body, headers, laterParts }) => {
    const key = readKey(headers["idempotency-key"]);
    const uploads = new Uploads(limits.replyFileBytes);
    try {
      if (laterParts) await uploads.receive(laterParts, context.config.dataDir);
      await sendReply(context, caller, params.id, { ...body, uploads: uploads.received }, key);
    } finally {
      await uploads.discard();
    }
    return detailOf(params.id);
  });
  route("DELETE /api/admin/leads/:id/waiting", async ({ caller, params, query }) => {
    await stopWaiting(db, caller, params.id, query.version);
    return detailOf(params.id);
  });
  route("GET /api/admin/inbox", async () => ({ isRead: await isInboxRead(context) }));
  route("GET /api/admin/reply-templates", () => readTemplates(db));
  route("PUT /api/admin/reply-templates", ({ body }) => saveTemplates(db, body));

  // Never with its own type, so that no browser shows or runs what a stranger sent.
  route("GET /api/admin/leads/:id/files/:fileId", async ({ params }, reply) => {
    const { name, bytes, stream } = found(await openFile(db, attachmentId(params.id, params.fileId)));
    const encoded = encodeURIComponent(name).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
    const disposition = `attachment; filename="${name.replace(/[^\w .()-]/g, "_")}"; filename*=UTF-8''${encoded}`;
    return reply
      .type("application/octet-stream")
      .headers({ "content-length": bytes, "content-disposition": disposition })
      .send(stream);
  });
  route("GET /api/admin/leads/:id/proposal", async ({ params }, reply) => {
    const lead = found(await findLead(db, params.id));
    const { site } = content;
    const { logo } = site.documents.brand;
    const file = await workshop.make("proposal", {
      ...proposalInput(site, lead, await pictures.ofScene(proposalCopy(site, lead).scene)),
      ...brandInput(site, logo && (await pictures.ofScene(logo.picture))),
    });
    return reply
      .type(wordType)
      .header("content-disposition", `attachment; filename="proposal-${lead.reference}.docx"`)
      .send(file);
  });
}
