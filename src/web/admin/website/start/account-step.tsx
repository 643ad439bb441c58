import type { ReactElement } from "react";
import { RequestError } from "../../../client/request";
import { call } from "../../data/call";
import { NewPasswordField } from "../../login/password-links";
import { useMe } from "../../me";
import { emailInput, Field, Form } from "../../ui/form";
import { StepLayout, type StepProps } from "./step-layout";

/** An earlier try may have got as far as the invitation, or as far as the password. Then there is no link. */
async function invitationFor(name: string, email: string): Promise<string | undefined> {
  try {
    return (await call("POST /api/admin/staff", { body: { name, email, role: "owner" } })).inviteUrl;
  } catch (error) {
    if (!(error instanceof RequestError && error.status === 409)) throw error;
    const person = (await call("GET /api/admin/staff")).find((one) => one.email.toLowerCase() === email.toLowerCase());
    if (person?.role !== "owner") throw error;
    if (!person.invited) return undefined;
    const body = { name, email, role: "owner" };
    return (await call("PUT /api/admin/staff/:id/invitation", { params: { id: person.id }, body })).inviteUrl;
  }
}

export function AccountStep({ done }: StepProps): ReactElement {
  const me = useMe();

  async function makeAccount(field: (name: string) => string): Promise<void> {
    const [email, password] = [field("email").trim(), field("password")];
    const link = await invitationFor(field("name"), email);
    const token = link && new URL(link).searchParams.get("token");
    if (token) await call("POST /api/admin/invitations/accept", { body: { token, password } });
    await call("POST /api/admin/login", { body: { email, password } });
    await done();
  }

  return (
    <StepLayout>
      {me.via === "account" ? (
        <Form button="Continue" submit={done}>
          <p className="rounded-md bg-paper px-4 py-3 wrap-anywhere">
            You are logged in as <strong>{me.name}</strong>, {me.email}. Invite your colleagues under Team.
          </p>
        </Form>
      ) : (
        <Form button="Make My Account" submit={makeAccount}>
          <Field label="Your name" name="name" required autoComplete="name" />
          <Field label="Your email" name="email" required autoComplete="username" {...emailInput} />
          <NewPasswordField name="password" />
        </Form>
      )}
    </StepLayout>
  );
}
