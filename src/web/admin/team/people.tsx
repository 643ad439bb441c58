import { useQuery } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { ListedMember } from "~/api/team";
import { limits } from "~/domain/limits";
import type { Role } from "~/domain/staff";
import { call, queryOf } from "../data/call";
import { diagnosticsQuery } from "../data/queries";
import { refreshDesk } from "../data/query-client";
import { useChange } from "../data/use-change";
import { useMe } from "../me";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { emailInput, Field, FormDialog } from "../ui/form";
import { LoadState } from "../ui/load-state";
import { Panel } from "../ui/panel";
import { Row } from "../ui/rows";
import { ShownOnce } from "../ui/shown-once";
import { RoleField, roleLabels } from "./role-field";

const linkCheckMs = 3000;

interface Link {
  inviteUrl: string;
  email: string;
  invited: boolean;
}

function LinkDialog({ inviteUrl, email, invited, onClose }: Link & { onClose(): void }): ReactElement {
  const mail = useQuery(diagnosticsQuery).data?.mail;
  const renewal = useMe().provider ? "Login link" : "Password reset link";
  return (
    <ShownOnce title={invited ? "Invitation link" : renewal} secret={inviteUrl} onClose={onClose}>
      {mail === "smtp" && `This link is being mailed to ${email}. You can also pass it on yourself.`}
      {mail === "local" && `No mail server is set, so pass this link to ${email} yourself.`} It works once, for{" "}
      {invited ? `${limits.invitationDays} days` : "an hour"}.
    </ShownOnce>
  );
}

interface InviteDialogProps {
  /** Whose invitation is being corrected. */
  person?: ListedMember;
  role: Role;
  onLink(link: Link): void;
  onClose(): void;
}

function InviteDialog({ person, role, onLink, onClose }: InviteDialogProps): ReactElement {
  async function invite(field: (name: string) => string): Promise<void> {
    const body = { name: field("name"), email: field("email"), role: field("role") };
    const { inviteUrl } = await (person
      ? call("PUT /api/admin/staff/:id/invitation", { params: { id: person.id }, body })
      : call("POST /api/admin/staff", { body })
    ).finally(() => void refreshDesk());
    // This dialog hands the focus back before the next one opens.
    onClose();
    onLink({ inviteUrl, email: body.email, invited: true });
  }
  return (
    <FormDialog
      title={person ? "Correct the invitation" : "Invite someone"}
      button="Send Invitation"
      submit={invite}
      onClose={onClose}
    >
      <Field label="Name" name="name" required autoComplete="off" defaultValue={person?.name} />
      <Field label="Email" name="email" required autoComplete="off" defaultValue={person?.email} {...emailInput} />
      <RoleField initial={role} />
      {person && <p className="text-muted">The earlier link stops working.</p>}
    </FormDialog>
  );
}

function Person({ person, onLink }: { person: ListedMember; onLink(link: Link): void }): ReactElement {
  const { id, name, email, role, disabled, invited, secondFactor, linked } = person;
  const params = { id };
  const isMe = useMe().id === id;
  const [dialog, setDialog] = useState<"role" | "reset" | "correct" | "withdraw">();
  const close = (): void => setDialog(undefined);
  const change = useChange("Account", "Changed", (body: { disabled: boolean }) =>
    call("PATCH /api/admin/staff/:id", { params, body }),
  );
  const link = useChange("Link", "Made", async () =>
    onLink({ ...person, ...(await call("POST /api/admin/staff/:id/link", { params })) }),
  );
  const whose = <span className="sr-only"> {name}</span>;
  const title = (
    <>
      {name} {isMe && <Badge tone="info">You</Badge>}
      {disabled ? (
        <Badge tone="bad">Disabled</Badge>
      ) : (
        invited && <Badge tone="signal">{person.link ? "Invited" : "Invitation lapsed"}</Badge>
      )}
      {linked && <Badge tone="good">Linked</Badge>}
      {secondFactor && <Badge tone="good">Second factor</Badge>}
    </>
  );
  const detail = (
    <>
      {roleLabels[role]} · {email}
      {person.link?.mailProblem && (
        <span className="block text-danger">The link could not be mailed: {person.link.mailProblem}</span>
      )}
    </>
  );
  return (
    <Row title={title} detail={detail}>
      {secondFactor && !isMe && (
        <ActionButton onClick={() => setDialog("reset")}>Reset Second Factor{whose}</ActionButton>
      )}
      {!disabled && !isMe && (
        <ActionButton busy={link.isPending} onClick={() => link.mutate()}>
          New Link{whose}
        </ActionButton>
      )}
      {invited ? (
        <>
          {!disabled && <ActionButton onClick={() => setDialog("correct")}>Correct{whose}</ActionButton>}
          <ActionButton onClick={() => setDialog("withdraw")}>Withdraw{whose}</ActionButton>
        </>
      ) : (
        <>
          <ActionButton onClick={() => setDialog("role")}>Change Role{whose}</ActionButton>
          <ActionButton
            busy={change.isPending}
            onClick={() => change.mutate({ disabled: !disabled })}
            className="sm:w-24"
          >
            {disabled ? "Enable" : "Disable"}
            {whose}
          </ActionButton>
        </>
      )}
      {dialog === "correct" && <InviteDialog person={person} role={role} onLink={onLink} onClose={close} />}
      {dialog === "withdraw" && (
        <FormDialog
          title={`Withdraw the invitation of ${name}?`}
          button="Withdraw Invitation"
          look="danger"
          onClose={close}
          submit={() => call("DELETE /api/admin/staff/:id/invitation", { params }).finally(refreshDesk)}
        >
          <p className="text-muted">The link stops working, and any lead assigned to them becomes nobody's.</p>
        </FormDialog>
      )}
      {dialog === "role" && (
        <FormDialog
          title={`Change the role of ${name}`}
          button="Change Role"
          onClose={close}
          submit={(field) =>
            call("PATCH /api/admin/staff/:id", { params, body: { role: field("role") } }).finally(refreshDesk)
          }
        >
          <RoleField initial={role} />
          {role === "owner" && (
            <p className="text-muted">Any other role also ends the API tokens and links that they made.</p>
          )}
        </FormDialog>
      )}
      {dialog === "reset" && (
        <FormDialog
          title={`Reset the second factor of ${name}?`}
          button="Reset Second Factor"
          look="danger"
          onClose={close}
          submit={() => call("DELETE /api/admin/staff/:id/second-factor", { params }).then(refreshDesk)}
        >
          <p className="text-muted">
            They are logged out, and their password alone lets them in again. Make sure that it is really they who
            asked.
          </p>
        </FormDialog>
      )}
    </Row>
  );
}

export function People(): ReactElement {
  const { data: people, error } = useQuery({
    ...queryOf("GET /api/admin/staff"),
    refetchOnMount: "always",
    // A link's mail may yet fail, or its holder accept it.
    refetchInterval: ({ state }) => Boolean(state.data?.some(({ link }) => link)) && linkCheckMs,
  });
  const [inviting, setInviting] = useState(false);
  const [link, setLink] = useState<Link>();

  return (
    <Panel
      wide
      title="People"
      aside={
        <ActionButton look="primary" icon={UserPlus} onClick={() => setInviting(true)}>
          Invite
        </ActionButton>
      }
    >
      {!people && <LoadState what="the team" error={error} />}
      {people?.length === 0 && (
        <p className="text-muted">Nobody has an account yet. Invite yourself as an owner, and open the link.</p>
      )}
      <ul>
        {people?.map((person) => (
          <Person key={person.id} person={person} onLink={setLink} />
        ))}
      </ul>
      {inviting && people && (
        <InviteDialog
          role={people.length > 0 ? "sales" : "owner"}
          onLink={setLink}
          onClose={() => setInviting(false)}
        />
      )}
      {link && <LinkDialog {...link} onClose={() => setLink(undefined)} />}
    </Panel>
  );
}
