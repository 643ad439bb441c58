import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { call, queryOf } from "../data/call";
import { refreshDesk } from "../data/query-client";
import { useMe } from "../me";
import { ActionButton } from "../ui/action-button";
import { FormDialog } from "../ui/form";
import { Row } from "../ui/rows";

export function RequireProvider({ name, required }: { name: string; required: boolean }): ReactElement {
  const [asking, setAsking] = useState(false);
  const people = useQuery(queryOf("GET /api/admin/staff")).data ?? [];
  const leftOut = people.filter(({ linked, invited, disabled }) => !linked && !invited && !disabled);
  const amLinked = typeof useMe().provider?.linkedAs === "string";
  const verb = required ? "Make Optional" : "Require";
  const whileOptional = amLinked
    ? "Whoever signs in that way is asked for no password or code here."
    : "To require it, first link your own account under Account.";
  return (
    <Row
      title={`Signing in with ${name} is ${required ? "required" : "optional"}`}
      detail={required ? "No password works. API tokens still do." : whileOptional}
    >
      {(required || amLinked) && (
        <ActionButton onClick={() => setAsking(true)}>
          {verb}
          <span className="sr-only"> {name}</span>
        </ActionButton>
      )}
      {asking && (
        <FormDialog
          title={required ? "Allow passwords again?" : `Require signing in with ${name}?`}
          button={verb}
          onClose={() => setAsking(false)}
          submit={() =>
            call("PATCH /api/admin/login-policy", { body: { requireProvider: !required } }).then(refreshDesk)
          }
        >
          <p className="text-muted">
            {required
              ? "Everyone's earlier password works again, so first disable anyone who has left. The shared password stays off."
              : "Passwords stop working, and whoever logged in with one is logged out. The shared password is turned off, with the tokens and invitations that were made with it."}
          </p>
          {!required && leftOut.length > 0 && (
            <p className="font-semibold">
              Not linked yet, so kept out until you give them a New Link: {leftOut.map(({ name }) => name).join(", ")}.
            </p>
          )}
        </FormDialog>
      )}
    </Row>
  );
}
