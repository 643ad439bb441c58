import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { RecipientList, Recipients } from "~/api/recipients";
import { call, queryOf } from "../data/call";
import { refreshDesk } from "../data/query-client";
import { useChange } from "../data/use-change";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { emailInput, Field, FormDialog } from "../ui/form";
import { LoadState } from "../ui/load-state";
import { Panel } from "../ui/panel";
import { Row } from "../ui/rows";

type Address = Recipients["addresses"][number];

const listLabels: [RecipientList, string][] = [
  ["leads", "Every lead"],
  ["urgent", "Urgent leads"],
];
const barLabels = { disabled: "Disabled: not mailed", editor: "Editor: not mailed" };

function Choice({ address, list, label }: { address: Address; list: RecipientList; label: string }): ReactElement {
  const { email, barred, lists } = address;
  const change = useChange("Setting", "Changed", (told: boolean) =>
    call("PATCH /api/admin/recipients", { body: { list, email, told } }),
  );
  const checked = change.isPending ? change.variables : lists.includes(list);
  return (
    <label className="flex min-h-11 items-center gap-2 pr-2 text-sm font-semibold has-disabled:text-muted">
      <input
        type="checkbox"
        aria-label={`${label}: ${email}`}
        checked={checked}
        disabled={barred !== null && !checked}
        onChange={() => change.isPending || change.mutate(!checked)}
        className="size-4.5 accent-ink"
      />
      {label}
    </label>
  );
}

/** An address that is taken off both lists keeps its row, so that it can be put back and no row moves under the pointer. */
function Addresses({ addresses }: { addresses: Address[] }): ReactElement {
  const [seen, setSeen] = useState(addresses);
  const unseen = addresses.filter(({ email }) => !seen.some((row) => row.email === email));
  if (unseen.length > 0) setSeen([...seen, ...unseen]);
  const rows = seen.map((row) => addresses.find(({ email }) => email === row.email) ?? { ...row, lists: [] });
  return (
    <ul className="mt-3">
      {rows.map((address) => (
        <Row
          key={address.email}
          title={
            <>
              {address.name ?? address.email}
              {address.barred && <Badge tone="plain">{barLabels[address.barred]}</Badge>}
            </>
          }
          detail={address.name ? address.email : "Not on the team"}
        >
          <div className="flex gap-3">
            {listLabels.map(([list, label]) => (
              <Choice key={list} address={address} list={list} label={label} />
            ))}
          </div>
        </Row>
      ))}
    </ul>
  );
}

function StandIns({ addresses, told }: Recipients): ReactElement | null {
  if (addresses.some(({ barred, lists }) => !barred && lists.includes("leads"))) return null;
  return (
    <p role="status" className="mt-3 rounded bg-signal/20 px-4 py-3 font-semibold wrap-anywhere">
      Nobody who was chosen can be mailed. Until you choose someone,{" "}
      {told.leads.length > 0 ? `leads go to ${told.leads.join(", ")}.` : "mail about leads waits."}
    </p>
  );
}

export function WhoIsTold(): ReactElement {
  const { data, error } = useQuery(queryOf("GET /api/admin/recipients"));
  const [adding, setAdding] = useState(false);

  function add(field: (name: string) => string): Promise<unknown> {
    const body = { email: field("email"), list: field("list"), told: true };
    return call("PATCH /api/admin/recipients", { body }).finally(refreshDesk);
  }

  return (
    <Panel title="Who Is Told" aside={<ActionButton onClick={() => setAdding(true)}>Add Address</ActionButton>}>
      <p className="text-muted">
        Each new lead is mailed in full. Urgent leads can also go to someone on call, or to a pager.
      </p>
      {data ? <Addresses addresses={data.addresses} /> : <LoadState what="who is told" error={error} />}
      {data && <StandIns {...data} />}
      {adding && (
        <FormDialog title="Tell another address" button="Add" submit={add} onClose={() => setAdding(false)}>
          <Field
            label="Email"
            name="email"
            required
            autoComplete="off"
            hint="Whoever reads this mailbox sees everything that a visitor writes."
            {...emailInput}
          />
          <Field label="Tell it of" name="list" options={listLabels} />
        </FormDialog>
      )}
    </Panel>
  );
}
