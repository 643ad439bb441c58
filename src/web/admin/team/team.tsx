import { useQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { AuditEntry, LoginPolicy } from "~/api/team";
import type { AuditKind } from "~/domain/staff";
import { call, queryOf } from "../data/call";
import { useChange } from "../data/use-change";
import { StatusChoice } from "../leads/statuses";
import { PagedList } from "../lists/paged-list";
import { useMe } from "../me";
import { ActionButton } from "../ui/action-button";
import { LoadState } from "../ui/load-state";
import { Panel } from "../ui/panel";
import { Row } from "../ui/rows";
import { SectionPage } from "../ui/section-page";
import { Time } from "../ui/time";
import { People } from "./people";
import { WhoIsTold } from "./recipients";
import { RequireProvider } from "./require-provider";
import { Tokens } from "./tokens";

function LoggingIn(): ReactElement {
  const { data: policy, error } = useQuery(queryOf("GET /api/admin/login-policy"));
  const change = useChange("Setting", "Changed", (body: Partial<LoginPolicy>) =>
    call("PATCH /api/admin/login-policy", { body }),
  );
  const ownAccount = useMe().via === "account";
  const provider = useQuery(queryOf("GET /api/admin/login")).data?.provider;
  if (!policy) return <LoadState what="the settings" error={error} />;
  const { sharedPassword, requireSecondFactor, requireProvider } = policy;
  const whileShared = ownAccount
    ? "Anyone who knows it is an owner, with no second factor. Turning it off also ends the tokens and invitations that were made with it."
    : "To turn it off, log in with an owner's own account.";
  return (
    <Panel title="Logging In">
      <ul>
        {provider && <RequireProvider name={provider.name} required={requireProvider} />}
        {!requireProvider && (
          <>
            <Row
              title={`The shared password is ${sharedPassword ? "on" : "off"}`}
              detail={sharedPassword ? whileShared : "Only accounts and tokens get in."}
            >
              {ownAccount && (
                <ActionButton
                  busy={change.isPending}
                  onClick={() => change.mutate({ sharedPassword: !sharedPassword })}
                >
                  Turn {sharedPassword ? "Off" : "On"}
                </ActionButton>
              )}
            </Row>
            <Row
              title={`A second factor is ${requireSecondFactor ? "required" : "optional"}`}
              detail="While it is required, a person without one can only set it up."
            >
              <ActionButton
                busy={change.isPending}
                onClick={() => change.mutate({ requireSecondFactor: !requireSecondFactor })}
              >
                {requireSecondFactor ? "Make Optional" : "Require"}
              </ActionButton>
            </Row>
          </>
        )}
      </ul>
    </Panel>
  );
}

const kindLabels: Record<AuditKind | "all", string> = {
  all: "All",
  login: "Logins",
  export: "Exports",
  erasure: "Erasures",
  team: "Team",
  publishing: "Publishing",
};

function Activity(): ReactElement {
  const [kind, setKind] = useState("all");
  return (
    <Panel title="Activity Log">
      <StatusChoice
        label="Filter by kind"
        options={Object.entries(kindLabels).map(([value, label]) => ({ value, label }))}
        value={kind}
        onChange={setKind}
        className="mb-4 grid grid-cols-3 text-sm xl:grid-cols-6"
      />
      <PagedList<AuditEntry>
        list={{ path: "/api/admin/audit", kind: kind === "all" ? undefined : kind }}
        noun="event"
        empty={{ icon: ScrollText, text: "Nothing has been recorded yet." }}
        className="max-h-104"
      >
        {({ id, at, by, text }) => (
          <li key={id} className="border-b border-line px-5 py-2.5 wrap-anywhere">
            {text}
            <span className="block text-sm text-muted">
              {by} · <Time at={at} />
            </span>
          </li>
        )}
      </PagedList>
    </Panel>
  );
}

export function Team(): ReactElement {
  return (
    <SectionPage title="Team">
      <People />
      <div className="grid grid-cols-1 gap-4">
        <WhoIsTold />
        <LoggingIn />
        <Tokens />
      </div>
      <Activity />
    </SectionPage>
  );
}
