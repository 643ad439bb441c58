import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { limits } from "~/domain/limits";
import { RequestError } from "../../client/request";
import { showToast } from "../../client/toast";
import { call } from "../data/call";
import { refreshDesk } from "../data/query-client";
import { goTo } from "../desk-location";
import { ActionButton } from "../ui/action-button";
import { emailInput, Field, Form } from "../ui/form";
import { GateCard, OrDivider } from "./gate-card";
import { logOut } from "./log-out";
import { ProviderButton } from "./provider";

export function NewPasswordField({ name }: { name: string }): ReactElement {
  const hint = `At least ${limits.shortestPassword} characters, of any kind. A few unrelated words work well.`;
  return <Field label="New password" name={name} type="password" autoComplete="new-password" required hint={hint} />;
}

export function ForgotPassword({ onBack }: { onBack(): void }): ReactElement {
  const [asked, setAsked] = useState(false);
  const text = asked
    ? "If that address has an account, and this site can send mail, a link is on its way. If none comes, an owner can make one for you under Team."
    : "We will mail you a link for choosing a new one.";
  return (
    <GateCard title="Reset Your Password" text={text}>
      {asked ? (
        <ActionButton autoFocus className="mt-6" onClick={onBack}>
          Back to Log In
        </ActionButton>
      ) : (
        <Form
          button="Send Link"
          onCancel={onBack}
          submit={(field) =>
            call("POST /api/admin/password-reset", { body: { email: field("email") } }).then(() => setAsked(true))
          }
        >
          <Field label="Email" name="email" autoComplete="username" required autoFocus {...emailInput} />
        </Form>
      )}
    </GateCard>
  );
}

/** Where an invitation or a reset link leads. */
export function ChoosePassword({ token }: { token: string }): ReactElement {
  const { data: person, error } = useQuery({
    queryKey: ["link", token],
    // Asking again would only find that it has been used.
    staleTime: "static",
    queryFn: () => call("POST /api/admin/invitations/inspect", { body: { token } }),
  });

  async function choose(field: (name: string) => string): Promise<void> {
    await call("POST /api/admin/invitations/accept", { body: { token, password: field("password") } });
    // An owner who invited themselves is still in the shared login.
    await logOut().catch(() => {});
    goTo({}, "replaceState");
    showToast({ title: "Password Saved", description: "Log in with your email address and that password." });
    void refreshDesk();
  }

  const problem = error instanceof RequestError ? error.detail : undefined;
  const provider = person?.provider;
  const title = provider ? "Set Up Your Login" : "Choose a Password";
  return (
    <GateCard title={title} text={problem ?? (person ? `For ${person.name}.` : "Checking the link...")}>
      {provider && (
        <div className="mt-6">
          <ProviderButton name={provider.name} token={token} />
          {!provider.required && <OrDivider />}
        </div>
      )}
      {person && !provider?.required && (
        <Form button="Save Password" submit={choose}>
          <Field label="Email" name="email" autoComplete="username" readOnly value={person.email} />
          <NewPasswordField name="password" />
        </Form>
      )}
      {error && (
        <ActionButton className="mt-6" onClick={() => goTo({}, "replaceState")}>
          Go to Log In
        </ActionButton>
      )}
    </GateCard>
  );
}
