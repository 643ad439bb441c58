import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { RecipientList, Recipients } from "~/api/recipients";
import { call, queryOf } from "../data/call";
import { leadFormsQuery } from "../data/queries";
import { refreshDesk } from "../data/query-client";
import { useChange } from "../data/use-change";
import { FormChoice } from "../leads/form-choice";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { emailInput, Field, FormDialog } from "../ui/form";
import { LoadState } from "../ui/load-state";
import { Panel } from "../ui/panel";
import { Row } from "../ui/rows";

type Address = Recipients["addresses"][number];

const listLabels = (form?: string): [RecipientList, string][] =>
  form
    ? [["leads", "This form"]]
    : [
        ["leads", "Every lead"],
        ["urgent", "Urgent leads"],
      ];
const barLabels = { disabled: "Disabled: not mailed", editor: "Editor: not mailed" };

interface ChoiceProps {
  address: Address;
  list: RecipientList;
  label: string;
  form?: string;
}

function Choice({ address, list, label, form }: ChoiceProps): ReactElement {
  const { email, barred, lists } = address;
  const change = useChange("Setting", "Changed", (told: boolean) =>
    call("PATCH /api/admin/recipients", { body: { list, form, email, told } }),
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
function Addresses({ addresses, form }: { addresses: Address[]; form?: string }): ReactElement {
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
            {listLabels(form).map(([list, label]) => (
              <Choice key={list} address={address} list={list} label={label} form={form} />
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
  const [form, setForm] = useState<string>();
  const { data, error } = useQuery(queryOf("GET /api/admin/recipients", { query: form ? { form } : {} }));
  const ownLists = useQuery(leadFormsQuery).data?.filter(({ slug }) => data?.ownLists.includes(slug)) ?? [];
  const [adding, setAdding] = useState(false);

  function add(field: (name: string) => string): Promise<unknown> {
    const body = { email: field("email"), list: field("list"), form, told: true };
    return call("PATCH /api/admin/recipients", { body }).finally(refreshDesk);
  }

  return (
    <Panel title="Who Is Told" aside={<ActionButton onClick={() => setAdding(true)}>Add Address</ActionButton>}>
      <p className="text-muted">
        Each new lead is mailed in full. Urgent leads can also go to someone on call, or to a pager.
      </p>
      <div className="mt-3 flex flex-wrap items-center gap-3">
        <FormChoice value={form ?? ""} onChange={(slug) => setForm(slug || undefined)} />
        <p className="text-sm text-muted">
          {ownLists.length > 0
            ? `With their own list, in place of “Every lead”: ${ownLists.map(({ title }) => title).join(", ")}.`
            : "A form can have a list of its own."}
        </p>
      </div>
      {data ? (
        <Addresses key={form} addresses={data.addresses} form={form} />
      ) : (
        <LoadState what="who is told" error={error} />
      )}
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
          <Field label="Tell it of" name="list" options={listLabels(form)} />
        </FormDialog>
      )}
    </Panel>
  );
}
