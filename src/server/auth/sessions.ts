import { randomBytes, scryptSync, timingSafeEqual } from "node:crypto";
import { audit, operator } from "../audit/audit";
import type { Signer } from "../db/secret";
import type { Database } from "../db/tables";
import { hour, timeFromNow } from "../time";
import { endGrantsOf, sharedId } from "./grants";

const lifetimeMs = 12 * hour;
const tagId = "shared-password";

export interface Session {
  id: string;
  /** Null if the shared password opened it. */
  staffId: string | null;
  byProvider: boolean;
  openedAt: string;
  device: string;
}

/** Such as "Firefox on Windows". The order matters, since each browser also names its ancestors. */
function deviceOf(userAgent = ""): string {
  const first = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([sign]) => userAgent.includes(sign))?.[1];
  const browser = first({
    Edg: "Edge",
    Firefox: "Firefox",
    FxiOS: "Firefox",
    Chrome: "Chrome",
    CriOS: "Chrome",
    Safari: "Safari",
  });
  const system = first({
    iPhone: "iPhone",
    iPad: "iPad",
    Android: "Android",
    Windows: "Windows",
    CrOS: "ChromeOS",
    Mac: "Mac",
    Linux: "Linux",
  });
  return [browser ?? "A program", system].filter(Boolean).join(" on ");
}

export async function endSessionsOf(db: Database, staffId: string, exceptId = ""): Promise<void> {
  await db.deleteFrom("sessions").where("staff_id", "=", staffId).where("id", "!=", exceptId).execute();
}

/** The database holds only a hash of each token and, for the shared login, a slow hash of its password. */
export class Sessions {
  private readonly passwordTag: string;

  constructor(
    private readonly context: { db: Database; sign: Signer },
    private readonly sharedPassword: string,
  ) {
    this.passwordTag = scryptSync(sharedPassword, context.sign("password-salt"), 16).toString("base64url");
  }

  /** Spaces picked up by copying, and the way an accent was typed, make no difference. */
  isSharedPassword(typed: string): boolean {
    const digest = (text: string): Buffer => Buffer.from(this.context.sign("password", text.trim().normalize("NFC")));
    return timingSafeEqual(digest(typed), digest(this.sharedPassword));
  }

  async open(staffId: string | null, userAgent?: string, byProvider = false): Promise<string> {
    const token = randomBytes(32).toString("base64url");
    await this.context.db
      .insertInto("sessions")
      .values({
        id: this.context.sign("session", token),
        staff_id: staffId,
        password_tag: staffId ? "" : this.passwordTag,
        by_provider: byProvider ? 1 : 0,
        device: deviceOf(userAgent),
        expires_at: timeFromNow(lifetimeMs),
      })
      .execute();
    return token;
  }

  async find(token: string): Promise<Session | undefined> {
    return (await this.openOnes("id", this.context.sign("session", token)))[0];
  }

  of(staffId: string): Promise<Session[]> {
    return this.openOnes("staff_id", staffId);
  }

  async close(id: string): Promise<void> {
    await this.context.db.deleteFrom("sessions").where("id", "=", id).execute();
  }

  /** Whether the site was last started with this shared password; undefined if that is not on record. */
  async passwordIsInForce(db = this.context.db): Promise<boolean | undefined> {
    const stored = await db.selectFrom("secrets").select("value").where("id", "=", tagId).executeTakeFirst();
    return stored && stored.value === this.passwordTag;
  }

  /** Ends all that an earlier shared password opened, so that going back to it brings nothing back. */
  async closeThoseOfOtherPasswords(): Promise<void> {
    await this.context.db.transaction().execute(async (db) => {
      const value = this.passwordTag;
      await db.deleteFrom("sessions").where("password_tag", "not in", ["", value]).execute();
      if ((await this.passwordIsInForce(db)) === false) {
        await audit(db, operator, "team", "Changed the shared password");
        await endGrantsOf(db, operator, sharedId);
      }
      await db
        .insertInto("secrets")
        .values({ id: tagId, value })
        .onConflict((conflict) => conflict.column("id").doUpdateSet({ value }).where("secrets.value", "!=", value))
        .execute();
    });
  }

  private async openOnes(column: "id" | "staff_id", value: string): Promise<Session[]> {
    const rows = await this.context.db
      .selectFrom("sessions")
      .select(["id", "staff_id as staffId", "by_provider", "device", "expires_at"])
      .where(column, "=", value)
      .where("password_tag", "in", ["", this.passwordTag])
      .where("expires_at", ">", timeFromNow())
      .orderBy("expires_at", "desc")
      .execute();
    return rows.map(({ expires_at, by_provider, ...row }) => ({
      ...row,
      byProvider: by_provider === 1,
      openedAt: new Date(Date.parse(expires_at) - lifetimeMs).toISOString(),
    }));
  }
}
