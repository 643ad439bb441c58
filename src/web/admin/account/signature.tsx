import type { ReactElement } from "react";
import { showToast } from "../../client/toast";
import { call } from "../data/call";
import { refreshDesk } from "../data/query-client";
import { useMe } from "../me";
import { Field, Form } from "../ui/form";
import { Panel } from "../ui/panel";

export function Signature(): ReactElement {
  async function save(field: (name: string) => string): Promise<void> {
    await call("PATCH /api/admin/me", { body: { signature: field("signature") } });
    showToast({ title: "Signature Saved" });
    void refreshDesk();
  }
  return (
    <Panel title="Your Replies">
      <Form button="Save Signature" submit={save}>
        <Field
          label="Signature"
          name="signature"
          rows={4}
          defaultValue={useMe().signature}
          hint="It ends each reply that you send from the desk."
        />
      </Form>
    </Panel>
  );
}
