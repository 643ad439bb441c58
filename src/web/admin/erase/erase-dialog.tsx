import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { totalOf } from "~/domain/leads/lead";
import { bareAddress } from "~/domain/leads/plain-text";
import { counted } from "~/domain/wording";
import type { ToastMessage } from "../../client/toast";
import { call } from "../data/call";
import { queryClient } from "../data/query-client";
import { adjustLocation, goTo } from "../desk-location";
import { emailInput, Field } from "../ui/form";
import { ConfirmRemoval } from "./confirm-removal";

async function erase(email: string, related: string[]): Promise<ToastMessage> {
  const { leads, subscribers, struckFrom, samePhone } = await call("POST /api/admin/erase", {
    body: { email, related },
  });
  adjustLocation({ lead: undefined });
  const removed = `Removed ${counted(leads, "lead")} and ${counted(subscribers, "subscription")}.${struckFrom ? ` It was struck from the timeline of ${struckFrom.join(", ")}, which may be the same person's.` : ""}${samePhone ? ` Kept ${samePhone.join(", ")}, with the same phone.` : ""}`;
  const q = `<${bareAddress(email)}>`;
  // The erasure is done, so a failed search must not read as its failure.
  const found = await call("GET /api/admin/leads/counts", { query: { q } }).catch(() => undefined);
  if (!found)
    return {
      title: "Address Erased",
      description: `${removed} Search for it, in case a note mentions it.`,
      stays: true,
    };
  const mentions = totalOf(found.contact) + totalOf(found.quote) + totalOf(found.form);
  if (mentions > 0) {
    goTo({ tab: "all", q });
    return {
      title: "Address Still Mentioned",
      description: `${removed} A search for it still finds ${counted(mentions, "lead")}, now listed. Edit or delete what mentions it.`,
      stays: true,
      variant: "destructive",
    };
  }
  return leads + subscribers === 0 && !struckFrom
    ? { title: "Nothing Found", description: `No lead or subscription uses ${email}.`, variant: "destructive" }
    : { title: "Address Erased", description: removed, stays: Boolean(struckFrom || samePhone) };
}

const relatedQuery = (email: string) => ({
  queryKey: ["related", email],
  queryFn: () => call("POST /api/admin/erase/related", { body: { email } }),
  staleTime: 0,
  gcTime: 1000,
});

/** Without an `email`, it asks for one. */
export function EraseDialog({ email, onClose }: { email?: string; onClose(): void }): ReactElement {
  const [address, setAddress] = useState(email ?? "");
  const [chosen, setChosen] = useState<string[]>([]);
  const { data: offered = [] } = useQuery({ ...relatedQuery(address), enabled: Boolean(address) });

  // Afterwards nothing links these leads to the address, so nobody gets past without seeing them.
  async function remove(typed: string): Promise<ToastMessage> {
    const related = await queryClient.fetchQuery(relatedQuery(typed));
    if (related.every(({ id }) => offered.some((shown) => shown.id === id))) return erase(typed, chosen);
    setAddress(typed);
    throw new Error("Nothing is erased yet. Tick any of these leads that are theirs, then erase.");
  }

  return (
    <ConfirmRemoval
      title={`Erase everything about ${email ?? "an address"}?`}
      confirmLabel="Erase Everything"
      remove={(field) => remove(email ?? field("email"))}
      onClose={onClose}
    >
      <p className="text-muted">
        This removes every lead from the address, with its notes and any queued or saved mail, and the newsletter
        subscription. Meetings are canceled by mail. It cannot be undone.
      </p>
      {!email && (
        <Field
          label="Email address"
          name="email"
          required
          autoComplete="off"
          hint="If they gave only a phone number, open their lead and choose Delete Lead."
          {...emailInput}
        />
      )}
      {offered.length > 0 && (
        <fieldset className="min-w-0">
          <legend className="field-label">Also erase these, which have the same phone and no address?</legend>
          {offered.map(({ id, title, phone, reference }) => (
            <label key={id} className="flex min-h-11 items-center gap-3 py-1">
              <input
                type="checkbox"
                checked={chosen.includes(id)}
                onChange={({ target }) =>
                  setChosen(target.checked ? [...chosen, id] : chosen.filter((one) => one !== id))
                }
                className="size-4.5 shrink-0 accent-ink"
              />
              <span className="min-w-0 wrap-anywhere">
                {title}
                <span className="block text-sm text-muted">
                  {phone} · {reference}
                </span>
              </span>
            </label>
          ))}
        </fieldset>
      )}
    </ConfirmRemoval>
  );
}
