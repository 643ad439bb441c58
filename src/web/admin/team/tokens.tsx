import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { call, queryOf } from "../data/call";
import { refreshDesk } from "../data/query-client";
import { useChange } from "../data/use-change";
import { readableTime } from "../office-time";
import { ActionButton } from "../ui/action-button";
import { Field, FormDialog } from "../ui/form";
import { LoadState } from "../ui/load-state";
import { Panel } from "../ui/panel";
import { Row } from "../ui/rows";
import { ShownOnce } from "../ui/shown-once";
import { RoleField, roleLabels } from "./role-field";

export function Tokens(): ReactElement {
  const { data: tokens, error } = useQuery(queryOf("GET /api/admin/tokens"));
  const [making, setMaking] = useState(false);
  const [made, setMade] = useState<string>();
  const revoke = useChange("Token", "Revoked", (id: string) =>
    call("DELETE /api/admin/tokens/:id", { params: { id } }),
  );

  async function make(field: (name: string) => string): Promise<void> {
    const body = { name: field("name"), role: field("role") };
    setMade((await call("POST /api/admin/tokens", { body }).finally(() => void refreshDesk())).token);
  }

  return (
    <Panel title="API Tokens" aside={<ActionButton onClick={() => setMaking(true)}>New Token</ActionButton>}>
      <p className="text-muted">
        A token lets a script in with a role. It ends when it is revoked, or when its maker is no longer an owner. One
        made with the shared login ends when that password is changed or turned off.
      </p>
      {!tokens && <LoadState what="tokens" error={error} />}
      <ul className="not-empty:mt-3">
        {tokens?.map(({ id, name, role, createdAt, createdBy }) => (
          <Row key={id} title={name} detail={`${roleLabels[role]} · ${createdBy} · ${readableTime(createdAt)}`}>
            <ActionButton busy={revoke.isPending} onClick={() => revoke.mutate(id)}>
              Revoke<span className="sr-only"> {name}</span>
            </ActionButton>
          </Row>
        ))}
      </ul>
      {making && (
        <FormDialog title="Make an API token" button="Make Token" submit={make} onClose={() => setMaking(false)}>
          <Field label="What it is for" name="name" required autoComplete="off" />
          <RoleField initial="sales" />
        </FormDialog>
      )}
      {made && !making && (
        <ShownOnce title="API token" secret={made} onClose={() => setMade(undefined)}>
          Have the script send it as <code>Authorization: Bearer TOKEN</code>. It is not shown again.
        </ShownOnce>
      )}
    </Panel>
  );
}
