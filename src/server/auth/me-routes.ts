import { audit } from "../audit/audit";
import type { Context } from "../context";
import { countRows } from "../db/listing";
import type { StaffRow } from "../db/tables";
import { fieldProblem, Problem } from "../http/problem";
import type { Router } from "../http/router";
import { saveCalendar } from "../meetings/own-calendar";
import { minute, timeFromNow } from "../time";
import type { Caller } from "./caller";
import { setPassword } from "./links";
import { hashPassword, isPassword, noPassword } from "./passwords";
import { providerIsRequired, requirePasswordsOn, secondFactorIsRequired, takeTeamTurn } from "./policy";
import { tryProof } from "./proof";
import { beginTrip } from "./provider/trip";
import { beginSecondFactor, confirmSecondFactor, removeSecondFactor } from "./second-factor";
import { endSessionsOf } from "./sessions";

const freshLoginMs = 5 * minute;

const isFresh = ({ session }: Caller): boolean => (session?.openedAt ?? "") > timeFromNow(-freshLoginMs);

export function meRoutes(route: Router, context: Context): void {
  const { db, sessions, content } = context;

  function accountOf({ id, via }: Caller): Promise<StaffRow> {
    if (via !== "account") throw new Problem(403, "This needs an account of your own.");
    return db.selectFrom("staff").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
  }

  async function provenAccount(caller: Caller, password = ""): Promise<StaffRow> {
    const person = await accountOf(caller);
    if (person.password_hash === noPassword) {
      if (isFresh(caller)) return person;
      throw fieldProblem(400, "password", "You signed in more than five minutes ago. Please sign in again first.");
    }
    if (await tryProof(context, person.id, () => isPassword(password, person.password_hash))) return person;
    throw fieldProblem(
      400,
      "password",
      password ? "That is not your current password." : "Please enter your password.",
    );
  }

  route("GET /api/admin/me", async ({ caller: { session: _session, ...me } }) => me);

  route("PATCH /api/admin/me", async ({ caller, body }) => {
    const { id } = await accountOf(caller);
    await saveCalendar(db, id, body);
    const { signature = caller.signature } = body;
    await db.updateTable("staff").set({ signature }).where("id", "=", id).execute();
    return { ...caller, signature };
  });

  route("POST /api/admin/me/password", async ({ caller, body }) => {
    await requirePasswordsOn(context);
    const { id } = await provenAccount(caller, body.password);
    const hash = await hashPassword(body.newPassword);
    await db.transaction().execute(async (db) => {
      await setPassword({ db }, id, hash, caller.session?.id);
      await audit(db, caller, "team", "Changed their password");
    });
  });

  route("POST /api/admin/me/provider", async ({ caller, body }, reply) => {
    await provenAccount(caller, body.password);
    return beginTrip(context, reply, { place: "section=account", session: caller.session?.id });
  });

  route("DELETE /api/admin/me/provider", async ({ caller, body }) => {
    const { id, password_hash, provider_id } = await provenAccount(caller, body.password);
    if (password_hash === noPassword) throw new Problem(409, "Choose a password first, or you could not log in.");
    if (!provider_id) return;
    await db.transaction().execute(async (db) => {
      await takeTeamTurn(db);
      if (await providerIsRequired(db)) throw new Problem(409, "An owner requires everyone to sign in this way.");
      await db.updateTable("staff").set({ provider_id: null, provider_label: null }).where("id", "=", id).execute();
      await endSessionsOf(db, id, caller.session?.id);
      await audit(db, caller, "team", "Unlinked their account from the sign-in provider");
    });
  });

  route("GET /api/admin/me/second-factor", async ({ caller }) => ({
    recoveryCodesLeft: await countRows(db.selectFrom("recovery_codes").where("staff_id", "=", caller.id)),
  }));

  route("POST /api/admin/me/second-factor", async ({ caller, body }) => {
    const justTyped = caller.secondFactor !== "on" && isFresh(caller);
    const person = await (justTyped && body?.password === undefined
      ? accountOf(caller)
      : provenAccount(caller, body?.password));
    return { uri: await beginSecondFactor(db, person, content.site.company.name) };
  });

  route("POST /api/admin/me/second-factor/confirm", async ({ caller, body }) => {
    const person = await accountOf(caller);
    if (!person.totp_pending && person.totp_secret)
      throw fieldProblem(
        400,
        "code",
        "Your second factor is already on. If you did not see its recovery codes, replace it.",
      );
    const recoveryCodes = await tryProof(context, person.id, () =>
      db.transaction().execute(async (db) => {
        const codes = await confirmSecondFactor(db, person, body.code);
        if (!codes) return undefined;
        await endSessionsOf(db, person.id, caller.session?.id);
        await audit(db, caller, "team", "Set up a second factor");
        return codes;
      }),
    );
    if (!recoveryCodes)
      throw fieldProblem(400, "code", "That code is wrong. Please enter the one that the app shows now.");
    return { recoveryCodes };
  });

  route("DELETE /api/admin/me/second-factor", async ({ caller, body }) => {
    const { id } = await provenAccount(caller, body.password);
    if (await secondFactorIsRequired(db)) throw new Problem(409, "An owner requires a second factor of everyone.");
    await db.transaction().execute(async (db) => {
      await removeSecondFactor(db, id);
      await audit(db, caller, "team", "Turned their second factor off");
    });
  });

  route("GET /api/admin/me/sessions", async ({ caller }) =>
    (await sessions.of(caller.id)).map(({ id, device, openedAt }) => ({
      id,
      device,
      openedAt,
      current: id === caller.session?.id,
    })),
  );

  route("DELETE /api/admin/me/sessions/:key", async ({ caller, params }) => {
    const isOwn = (await sessions.of(caller.id)).some(({ id }) => id === params.key);
    if (!isOwn) throw new Problem(404, "That session has already ended.");
    await sessions.close(params.key);
  });
}
