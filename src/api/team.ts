import * as z from "zod/mini";
import { requiredText } from "~/domain/leads/text-fields";
import { limits } from "~/domain/limits";
import { auditKinds, roles } from "~/domain/staff";
import { filter, option, paged, pagingFields } from "./lists";
import { staffEmail } from "./login";
import { named, type Routes, text, time } from "./route";

const name = requiredText("Name", limits.nameLength, "Please enter a name.");
const role = option("role", roles);
const flag = z.optional(z.boolean("Give true or false."));

const member = named(
  "Member",
  z.object({
    id: text,
    name: text,
    email: text,
    role: z.enum(roles),
    disabled: z.boolean(),
    /** Has not accepted yet. */
    invited: z.boolean(),
    secondFactor: z.boolean(),
  }),
);
export type Member = z.infer<typeof member>;

const listedMember = z.extend(member, {
  /** To the sign-in provider. */
  linked: z.boolean(),
  /** Their invitation or reset link, while it works, and why its mail has not gone. */
  link: z.nullable(z.object({ expiresAt: time, mailProblem: z.nullable(text) })),
});
export type ListedMember = z.infer<typeof listedMember>;

const policy = named(
  "LoginPolicy",
  z.object({ sharedPassword: z.boolean(), requireSecondFactor: z.boolean(), requireProvider: z.boolean() }),
);
export type LoginPolicy = z.infer<typeof policy>;

const auditEntry = named("AuditEntry", z.object({ id: text, at: time, by: text, kind: z.enum(auditKinds), text }));
export type AuditEntry = z.infer<typeof auditEntry>;

const invitation = z.object({ name, email: staffEmail, role });
const link = z.object({ id: text, inviteUrl: text });

export const teamRoutes = {
  "GET /api/admin/staff": { summary: "List the team", access: "owner", reply: z.array(listedMember) },
  "POST /api/admin/staff": {
    summary: "Invite someone; the link is also mailed",
    access: "owner",
    body: invitation,
    status: 201,
    reply: link,
    refusals: { 409: "The address is already on the team" },
  },
  "PATCH /api/admin/staff/:id": {
    summary: "Change a role, or disable a person; open sessions follow at once",
    access: "owner",
    body: z.object({ role: z.optional(role), disabled: flag }),
    reply: member,
    refusals: { 409: "It would leave no owner" },
  },
  "PUT /api/admin/staff/:id/invitation": {
    summary: "Correct an invitation; its link ends, and a new one is mailed",
    access: "owner",
    body: invitation,
    reply: link,
    refusals: { 409: "It has been accepted, or the address is someone else's" },
  },
  "DELETE /api/admin/staff/:id/invitation": {
    summary: "Withdraw an invitation, and take the person off the team",
    access: "owner",
    refusals: { 409: "It has been accepted" },
  },
  "POST /api/admin/staff/:id/link": {
    summary: "Make and mail a new invitation or, for someone who has a password, a reset link",
    access: "owner",
    reply: link,
  },
  "DELETE /api/admin/staff/:id/second-factor": { summary: "Reset a second factor", access: "owner" },
  "GET /api/admin/login-policy": { summary: "Read how staff may log in", access: "owner", reply: policy },
  "PATCH /api/admin/login-policy": {
    summary:
      "Change it; the shared password is turned off only from an owner's own account, and the provider required only from a linked one",
    access: "owner",
    body: z.object({ sharedPassword: flag, requireSecondFactor: flag, requireProvider: flag }),
    reply: policy,
  },
  "GET /api/admin/tokens": {
    summary: "List API tokens",
    access: "owner",
    reply: z.array(z.object({ id: text, name: text, role: z.enum(roles), createdAt: time, createdBy: text })),
  },
  "POST /api/admin/tokens": {
    summary: "Make a token, which is shown this once",
    access: "owner",
    body: z.object({ name, role }),
    status: 201,
    reply: z.object({ id: text, token: text }),
  },
  "DELETE /api/admin/tokens/:id": { summary: "Revoke a token", access: "owner" },
  "GET /api/admin/audit": {
    summary: `List logins, exports, erasures, team changes and publishing, ${paged}`,
    access: "owner",
    query: z.object({ ...pagingFields, kind: filter(option("kind", auditKinds)) }),
    reply: z.array(auditEntry),
  },
} satisfies Routes;
