import { Rocket } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Launch } from "~/api/launch";
import { counted } from "~/domain/wording";
import { call } from "../../data/call";
import { refreshDesk } from "../../data/query-client";
import { linkTo } from "../../desk-location";
import { useMe } from "../../me";
import { ActionButton } from "../../ui/action-button";
import { FormDialog } from "../../ui/form";
import { Panel, ScrollBox } from "../../ui/panel";
import { editorAt } from "../queries";
import { groups } from "./groups";

const comingSoon = "Visitors get one page with your name, phone and a contact form. Staff see the whole site.";

function StillOpen({ items }: Pick<Launch, "items">): ReactElement {
  return (
    <ScrollBox label="Still open">
      {Object.entries(groups).map(([name, { title }]) => {
        const labels = items.filter(({ group }) => group === name).map(({ label }) => label);
        return (
          labels.length > 0 && (
            <p key={name} className="border-t border-line py-2 text-sm text-muted">
              <strong className="block text-ink">{title}</strong>
              {labels.join(" · ")}
            </p>
          )
        );
      })}
    </ScrollBox>
  );
}

export function LaunchPanel({ live, items }: Launch): ReactElement {
  const isOwner = useMe().role === "owner";
  const [asked, setAsked] = useState<{ live: boolean }>();
  const open = items.filter(({ done }) => !done);
  const progress =
    open.length > 0
      ? `${counted(open.length, "item")} ${open.length > 1 ? "are" : "is"} still open.`
      : "Every item is done.";
  return (
    <Panel
      wide
      title={live ? "The Site Is Public" : "Coming Soon Is On"}
      aside={
        isOwner && (
          <ActionButton
            icon={live ? undefined : Rocket}
            look={live ? "quiet" : "primary"}
            onClick={() => setAsked({ live: !live })}
          >
            {live ? "Show Coming Soon" : "Launch"}
          </ActionButton>
        )
      }
    >
      <p className="-mt-2 text-muted">
        {live ? "Anyone can read every page." : comingSoon} {!live && !isOwner && "An owner can launch it. "}
        <strong role="status" className="text-ink">
          {progress}
        </strong>
      </p>
      {!live && (
        <a {...linkTo(editorAt("shared", "comingSoon"))} className="inline-link mt-1 inline-block py-2.5">
          Reword the Coming Soon page
        </a>
      )}
      {asked && (
        <FormDialog
          title={asked.live ? "Launch the site?" : "Show Coming Soon?"}
          button={asked.live ? `Launch ${open.length > 0 ? "Anyway" : "Now"}` : "Show Coming Soon"}
          submit={() => call("PATCH /api/admin/launch", { body: asked }).finally(refreshDesk)}
          onClose={() => setAsked(undefined)}
        >
          <p>{asked.live ? `Every page becomes public, as it stands. ${progress}` : comingSoon}</p>
          {asked.live && open.length > 0 && <StillOpen items={open} />}
        </FormDialog>
      )}
    </Panel>
  );
}
