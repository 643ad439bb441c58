import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { encode } from "uqr";
import { counted } from "~/domain/wording";
import { call, queryOf } from "../data/call";
import { refreshDesk } from "../data/query-client";
import { adjustLocation } from "../desk-location";
import { ProviderButton } from "../login/provider";
import { useMe } from "../me";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { Field, Form, FormDialog } from "../ui/form";
import { Modal } from "../ui/modal";
import { Panel } from "../ui/panel";
import { ShownOnce } from "../ui/shown-once";

/** The hidden address tells a password manager whose password this is. */
export function CurrentPasswordField(): ReactElement {
  const { email, provider } = useMe();
  if (provider && !provider.hasPassword) {
    return (
      <>
        <p className="text-muted">You have no password here, so this works for five minutes after you sign in.</p>
        <ProviderButton name={provider.name} look="quiet" />
      </>
    );
  }
  return (
    <>
      <input hidden readOnly name="username" autoComplete="username" value={email} />
      <Field label="Current password" name="password" type="password" autoComplete="current-password" required />
    </>
  );
}

function QrCode({ text }: { text: string }): ReactElement {
  const { data, size } = encode(text, { border: 2 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      role="img"
      aria-label="QR code for your authenticator app"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto size-52"
    >
      <path d={squares.join("")} />
    </svg>
  );
}

function Enrolment({ onClose }: { onClose(): void }): ReactElement {
  const [uri, setUri] = useState<string>();
  const [codes, setCodes] = useState<string[]>();

  async function begin(field: (name: string) => string): Promise<void> {
    setUri((await call("POST /api/admin/me/second-factor", { body: { password: field("password") } })).uri);
  }
  async function confirm(field: (name: string) => string): Promise<void> {
    // Once the factor is on, other sections open, and the codes must not give way to one of them.
    adjustLocation({ section: "account" });
    setCodes((await call("POST /api/admin/me/second-factor/confirm", { body: { code: field("code") } })).recoveryCodes);
    void refreshDesk();
  }

  if (codes) {
    return (
      <ShownOnce title="Recovery codes" secret={codes.join("\n")} onClose={onClose}>
        Your second factor is on. If you lose your phone, each of these lets you in once. Keep them somewhere safe: they
        are not shown again.
      </ShownOnce>
    );
  }
  return (
    <Modal title="Set up a second factor" onClose={onClose}>
      {uri ? (
        <Form key="confirm" button="Turn On" submit={confirm} onCancel={onClose}>
          <p className="text-muted">
            Scan this with an authenticator app or a password manager, then enter the code that it shows.
          </p>
          <QrCode text={uri} />
          <p className="text-center text-sm text-muted">
            Or type this key:{" "}
            <a href={uri} className="inline-link font-mono">
              {new URL(uri).searchParams.get("secret")?.replace(/.{4}/g, "$& ")}
            </a>
          </p>
          <Field label="Code" name="code" inputMode="numeric" autoComplete="one-time-code" required autoFocus />
        </Form>
      ) : (
        <Form key="begin" button="Continue" submit={begin} onCancel={onClose}>
          <CurrentPasswordField />
        </Form>
      )}
    </Modal>
  );
}

export function SecondFactor(): ReactElement {
  const { secondFactor } = useMe();
  const { data } = useQuery(queryOf("GET /api/admin/me/second-factor"));
  const [asking, setAsking] = useState<"set up" | "turn off">();
  const close = (): void => setAsking(undefined);
  const isOn = secondFactor === "on";
  const explanations = {
    on: `Logging in with a password takes a code from your authenticator app. ${data ? `You have ${counted(data.recoveryCodesLeft, "recovery code")} left.` : ""}`,
    off: "With a code from your phone, a stolen password alone opens nothing.",
    required: "An owner requires a second factor of everyone. Set yours up to open the rest of the panel.",
  };
  return (
    <Panel title="Second Factor" aside={<Badge tone={isOn ? "good" : "plain"}>{isOn ? "On" : "Off"}</Badge>}>
      <p className="mb-4 text-muted">{explanations[secondFactor]}</p>
      <div className="flex flex-wrap gap-3">
        <ActionButton look={isOn ? "quiet" : "primary"} onClick={() => setAsking("set up")}>
          {isOn ? "Replace" : "Set Up"}
        </ActionButton>
        {isOn && <ActionButton onClick={() => setAsking("turn off")}>Turn Off</ActionButton>}
      </div>
      {asking === "set up" && <Enrolment onClose={close} />}
      {asking === "turn off" && (
        <FormDialog
          title="Turn your second factor off?"
          button="Turn Off"
          look="danger"
          onClose={close}
          submit={(field) =>
            call("DELETE /api/admin/me/second-factor", { body: { password: field("password") } }).then(refreshDesk)
          }
        >
          <CurrentPasswordField />
        </FormDialog>
      )}
    </Panel>
  );
}
