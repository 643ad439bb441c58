// Who a provider's identity is here. An address never decides: only an invitation or a logged-in holder binds one.
import type { SignInFailure } from "~/domain/sign-in";
import { audit } from "../../audit/audit";
import type { ProviderConfig } from "../../config/provider";
import type { Context } from "../../context";
import type { StaffRow } from "../../db/tables";
import { timeFromNow } from "../../time";
import { holderOf, setPassword } from "../links";
import { recordFailure } from "../log-in";
import { noPassword } from "../passwords";
import { takeTeamTurn } from "../policy";
import type { Identity } from "./openid";
import type { Errand } from "./trip";

async function whoAsked(context: Context, { linkId, session }: Errand): Promise<StaffRow | SignInFailure> {
  if (!session) return (await holderOf(context, linkId ?? "")) ?? "deadLink";
  const person = await context.db
    .selectFrom("sessions")
    .innerJoin("staff", "staff.id", "staff_id")
    .selectAll("staff")
    .where("sessions.id", "=", session)
    .where("expires_at", ">", timeFromNow())
    .where("disabled", "=", 0)
    .executeTakeFirst();
  return person ?? "loggedOut";
}

function boundTo({ db }: Context, { id }: Identity): Promise<StaffRow | undefined> {
  return db.selectFrom("staff").selectAll().where("provider_id", "=", id).executeTakeFirst();
}

/** As a new password does, it ends the person's links and sessions. */
function bind(context: Context, name: string, identity: Identity, errand: Errand): Promise<StaffRow | SignInFailure> {
  return context.db.transaction().execute(async (db) => {
    await takeTeamTurn(db);
    const person = await whoAsked({ ...context, db }, errand);
    if (typeof person === "string") return person;
    const holder = await boundTo({ ...context, db }, identity);
    if (holder && holder.id !== person.id) return "taken";
    const binding = { provider_id: identity.id, provider_label: identity.label };
    await db.updateTable("staff").set(binding).where("id", "=", person.id).execute();
    await setPassword({ db }, person.id, person.password_hash ?? noPassword);
    const deed = person.password_hash ? "Linked" : "Accepted the invitation with";
    await audit(db, person, "team", `${deed} their ${name} account ${identity.label}`.trim());
    return person;
  });
}

export async function admit(
  context: Context,
  { name }: ProviderConfig,
  identity: Identity,
  errand: Errand,
): Promise<StaffRow | SignInFailure> {
  const binds = errand.linkId || errand.session;
  const person = await (binds ? bind(context, name, identity, errand) : boundTo(context, identity));
  if (typeof person === "string") return person;
  if (!person || person.disabled) {
    await recordFailure(context, person, `that ${name} account is linked to nobody`);
    return person ? "disabled" : "unknown";
  }
  await audit(context.db, person, "login", `Logged in with ${name}`);
  return person;
}
