import { auditListing } from "../audit/audit";
import { changePolicy, isLinked, readPolicy, takeTeamTurn } from "../auth/policy";
import type { Context } from "../context";
import { sendListing } from "../http/paging";
import { Problem } from "../http/problem";
import type { Router } from "../http/router";
import { correctInvitation, invite, renewLink, withdrawInvitation } from "./invitations";
import { changeMember, listMembers, resetSecondFactor } from "./members";
import { listTokens, makeToken, revokeToken } from "./tokens";

export function teamRoutes(route: Router, context: Context): void {
  const { db, config, wakeOutbox } = context;

  route("GET /api/admin/staff", () => listMembers(db, config));
  route("POST /api/admin/staff", ({ caller, body }) => invite(context, caller, body).finally(wakeOutbox));
  route("PATCH /api/admin/staff/:id", ({ caller, params, body }) => changeMember(context, caller, params.id, body));
  route("PUT /api/admin/staff/:id/invitation", ({ caller, params, body }) =>
    correctInvitation(context, caller, params.id, body).finally(wakeOutbox),
  );
  route("DELETE /api/admin/staff/:id/invitation", ({ caller, params }) => withdrawInvitation(db, caller, params.id));
  // One's own password and factor change only with the password, so that an unattended session cannot take the account.
  const other = ({ id }: { id: string }, caller: { id: string }): string => {
    if (id === caller.id) throw new Problem(403, "Change your own password or second factor under Account.");
    return id;
  };
  route("POST /api/admin/staff/:id/link", async ({ caller, params }) =>
    renewLink(context, caller, other(params, caller)).finally(wakeOutbox),
  );
  route("DELETE /api/admin/staff/:id/second-factor", async ({ caller, params }) =>
    resetSecondFactor(db, caller, other(params, caller)),
  );

  route("GET /api/admin/login-policy", () => readPolicy(db));
  route("PATCH /api/admin/login-policy", async ({ caller, body }) => {
    if (body.sharedPassword === false && caller.via !== "account")
      throw new Problem(403, "Log in with an owner's own account to turn the shared password off.");
    return db.transaction().execute(async (db) => {
      await takeTeamTurn(db);
      const me = await db.selectFrom("staff").selectAll().where("id", "=", caller.id).executeTakeFirst();
      if (body.requireProvider && !(me?.role === "owner" && !me.disabled && isLinked(config, me)))
        throw new Problem(403, "Link your own account under Account first, or you would lock yourself out.");
      return changePolicy(db, caller, body);
    });
  });

  route("GET /api/admin/tokens", () => listTokens(db));
  route("POST /api/admin/tokens", ({ caller, body }) => makeToken(db, caller, body));
  route("DELETE /api/admin/tokens/:id", ({ caller, params }) => revokeToken(db, caller, params.id));

  route("GET /api/admin/audit", (request, reply) => sendListing(request, reply, auditListing(db, request.query.kind)));
}
