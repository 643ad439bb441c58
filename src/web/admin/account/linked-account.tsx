import { type ReactElement, useState } from "react";
import type { Me } from "~/api/me";
import { call } from "../data/call";
import { refreshDesk } from "../data/query-client";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { FormDialog } from "../ui/form";
import { Panel } from "../ui/panel";
import { CurrentPasswordField } from "./second-factor";

export function LinkedAccount({ name, required, linkedAs, hasPassword }: NonNullable<Me["provider"]>): ReactElement {
  const [asking, setAsking] = useState(false);
  const linked = linkedAs !== null;
  const verb = linked ? "Unlink" : "Link";

  async function change(field: (name: string) => string): Promise<void> {
    const body = { password: field("password") };
    if (linked) return call("DELETE /api/admin/me/provider", { body }).then(refreshDesk);
    location.assign((await call("POST /api/admin/me/provider", { body })).url);
  }

  return (
    <Panel
      title={`Sign-In with ${name}`}
      aside={<Badge tone={linked ? "good" : "plain"}>{linked ? "Linked" : "Not linked"}</Badge>}
    >
      <p className="text-muted wrap-anywhere">
        {linked
          ? `You can sign in as ${linkedAs || `your ${name} account`}, with no password or code from this site.`
          : `Link your ${name} account to sign in with no password or code from this site.`}
        {required && " An owner requires it of everyone."}
      </p>
      {(!linked || (hasPassword && !required)) && (
        <ActionButton look={linked ? "quiet" : "primary"} className="mt-4" onClick={() => setAsking(true)}>
          {verb}
        </ActionButton>
      )}
      {asking && (
        <FormDialog
          title={`${verb} your ${name} account`}
          button={verb}
          submit={change}
          onClose={() => setAsking(false)}
        >
          <p className="text-muted">Your other sessions will end.</p>
          <CurrentPasswordField />
        </FormDialog>
      )}
    </Panel>
  );
}
