import { type ReactElement, type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import type { Checked, Written } from "~/api";
import { RequestError } from "../../client/request";
import { GateCard, OrDivider } from "./gate-card";

export type Credentials = Written<"POST /api/admin/login", "body">;

interface PasswordGateProps {
  /** Left out on the server, where the form cannot be sent. */
  logIn?: (credentials: Credentials) => Promise<unknown>;
  ways?: Checked<"GET /api/admin/login", "reply">;
  providerButton?: ReactNode;
  onForgot?(): void;
  busy?: boolean;
  problem?: string;
  expired?: boolean;
  /** The server has been asked, and there is no session to resume. */
  locked?: boolean;
}

const labelStyle = "mt-6 block text-small font-semibold";

/** One field until the first account exists. The code is asked for once the password is known to be right. */
export function PasswordGate({
  logIn,
  ways,
  providerButton,
  onForgot,
  busy = false,
  problem,
  expired = false,
  locked = false,
}: PasswordGateProps): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const password = useRef<HTMLInputElement>(null);
  // A disabled button also stops Enter from sending the form before the scripts arrive.
  const [blank, setBlank] = useState(true);
  const [needsCode, setNeedsCode] = useState(false);
  const accounts = ways?.accounts;

  useEffect(() => {
    setBlank(!password.current?.value.trim());
    // A lapse comes unasked, so keys that were meant for something else must not land here.
    if (expired && !needsCode) return;
    // Whoever has begun the password is left in it.
    const name = needsCode ? "code" : accounts && !password.current?.value ? "email" : "password";
    form.current?.querySelector<HTMLElement>(`#${name}`)?.focus();
  }, [accounts, needsCode, expired]);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const input = password.current as HTMLInputElement;
    logIn?.(Object.fromEntries(new FormData(event.currentTarget)) as Credentials).catch((error: unknown) => {
      const wantsCode = error instanceof RequestError && "code" in error.fieldErrors;
      setNeedsCode(wantsCode);
      if (wantsCode) return form.current?.querySelector<HTMLInputElement>("#code")?.select();
      input.value = "";
      input.focus();
      setBlank(true);
    });
  }

  return (
    <GateCard
      title="Admin Panel"
      pending={!locked}
      announced={expired}
      text={
        expired
          ? "Your session has ended. Log in again to pick up where you left off."
          : "Log in to read and answer contact messages and quote requests."
      }
    >
      {providerButton && <div className="mt-6">{providerButton}</div>}
      {providerButton && !ways?.provider?.required && <OrDivider />}
      <form ref={form} hidden={ways?.provider?.required} method="post" onSubmit={submit}>
        {accounts && (
          <>
            <label htmlFor="email" className={labelStyle}>
              Email
            </label>
            <input
              id="email"
              name="email"
              inputMode="email"
              autoComplete="username"
              autoCapitalize="none"
              spellCheck={false}
              required={!ways.sharedPassword}
              aria-describedby="email-hint"
              className="control mt-1.5"
            />
            <p id="email-hint" className="text-sm text-muted not-empty:mt-1">
              {ways.sharedPassword && "Leave it empty for the shared login."}
            </p>
          </>
        )}
        <label htmlFor="password" className={labelStyle}>
          Password
        </label>
        <input
          ref={password}
          id="password"
          name="password"
          type="password"
          autoComplete="current-password"
          aria-invalid={problem && !needsCode ? true : undefined}
          aria-describedby="password-problem"
          onInput={({ currentTarget }) => setBlank(!currentTarget.value.trim())}
          className="control mt-1.5"
        />
        {needsCode && (
          <>
            <label htmlFor="code" className={labelStyle}>
              Code
            </label>
            <input
              id="code"
              name="code"
              autoComplete="one-time-code"
              autoCapitalize="none"
              spellCheck={false}
              aria-describedby="password-problem"
              className="control mt-1.5 font-mono"
            />
          </>
        )}
        <p id="password-problem" role="alert" className="text-small font-semibold text-danger not-empty:mt-2">
          {problem}
        </p>
        <button type="submit" disabled={blank || busy} className="button mt-5 w-full">
          {busy ? "Checking..." : "Log In"}
        </button>
        {accounts && (
          <button type="button" onClick={onForgot} className="inline-link mt-2 -mb-3 min-h-11 text-small">
            Forgot your password?
          </button>
        )}
        <noscript>
          <p className="mt-4 text-small text-muted">
            The admin panel needs JavaScript. Turn it on and reload this page.
          </p>
        </noscript>
      </form>
    </GateCard>
  );
}
