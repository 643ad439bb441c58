import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { showToast } from "../../client/toast";
import { call, queryOf } from "../data/call";
import { refreshDesk } from "../data/query-client";
import { useChange } from "../data/use-change";
import { linkTo } from "../desk-location";
import { NewPasswordField } from "../login/password-links";
import { useMe } from "../me";
import { readableTime } from "../office-time";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { Form } from "../ui/form";
import { LoadState } from "../ui/load-state";
import { Panel } from "../ui/panel";
import { Row } from "../ui/rows";
import { SectionPage } from "../ui/section-page";
import { LinkedAccount } from "./linked-account";
import { Meetings } from "./meetings";
import { CurrentPasswordField, SecondFactor } from "./second-factor";
import { Signature } from "./signature";

function Password(): ReactElement {
  const [changes, setChanges] = useState(0);
  const isFirst = useMe().provider?.hasPassword === false;
  async function change(field: (name: string) => string): Promise<void> {
    await call("POST /api/admin/me/password", {
      body: { password: field("password"), newPassword: field("newPassword") },
    });
    setChanges(changes + 1);
    showToast({
      title: isFirst ? "Password Saved" : "Password Changed",
      description: "Your other sessions have ended.",
    });
    void refreshDesk();
  }
  return (
    <Panel title="Password">
      <Form key={changes} button={isFirst ? "Add a Password" : "Change Password"} submit={change}>
        <CurrentPasswordField />
        <NewPasswordField name="newPassword" />
      </Form>
    </Panel>
  );
}

function Sessions(): ReactElement {
  const { data, error } = useQuery({ ...queryOf("GET /api/admin/me/sessions"), refetchOnMount: "always" });
  const end = useChange("Session", "Ended", (key: string) =>
    call("DELETE /api/admin/me/sessions/:key", { params: { key } }),
  );
  return (
    <Panel title="Where You Are Logged In">
      {!data && <LoadState what="sessions" error={error} />}
      <ul>
        {data?.map(({ id, device, openedAt, current }) => (
          <Row key={id} title={device} detail={`Since ${readableTime(openedAt)}`}>
            {current ? (
              <Badge tone="info">This one</Badge>
            ) : (
              <ActionButton busy={end.isPending} onClick={() => end.mutate(id)}>
                End Session
              </ActionButton>
            )}
          </Row>
        ))}
      </ul>
    </Panel>
  );
}

export function Account(): ReactElement {
  const { via, name, email, role, provider } = useMe();
  if (via !== "account") {
    return (
      <SectionPage title="Account">
        <Panel title="You Are Using the Shared Login">
          <p className="text-muted">
            It has no second factor, and the record cannot tell who used it.{" "}
            <a {...linkTo({ section: "team" })} className="inline-link">
              Invite yourself under Team
            </a>{" "}
            to get an account of your own.
          </p>
        </Panel>
      </SectionPage>
    );
  }
  return (
    <SectionPage title="Account" note={`${name} · ${email} · ${role}`}>
      <div className="grid grid-cols-1 gap-4">
        {provider && <LinkedAccount {...provider} />}
        {!provider?.required && <SecondFactor />}
        {role !== "editor" && <Meetings />}
        <Sessions />
      </div>
      <div className="grid grid-cols-1 gap-4">
        {role !== "editor" && <Signature />}
        {!provider?.required && <Password />}
      </div>
    </SectionPage>
  );
}
