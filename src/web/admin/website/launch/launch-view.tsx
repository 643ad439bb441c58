import { useQuery } from "@tanstack/react-query";
import { CheckCheck, ChevronDown } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { LaunchItem } from "~/api/launch";
import type { GroupName } from "~/site/claims/claim";
import { call, queryOf } from "../../data/call";
import { useChange } from "../../data/use-change";
import { ActionButton } from "../../ui/action-button";
import { Badge } from "../../ui/badge";
import { LoadState } from "../../ui/load-state";
import { Panel } from "../../ui/panel";
import { EditDialog, type ItemEdit } from "./edit-dialog";
import { groups } from "./groups";
import { ItemRow } from "./item-row";
import { LaunchPanel } from "./launch-panel";
import { RemoveRest } from "./remove-rest";

interface GroupProps {
  name: GroupName;
  items: LaunchItem[];
  onEdit(edit: ItemEdit): void;
}

function Group({ name, items, onEdit }: GroupProps): ReactElement {
  const { title, advice } = groups[name];
  const confirm = useChange("Tick", "Saved", (body: { keys: string[]; done: boolean }) =>
    call("PATCH /api/admin/launch/items", { body }),
  );
  const doneCount = items.filter(({ done }) => done).length;
  const keys = items.filter(({ automatic }) => !automatic).map(({ key }) => key);
  const allConfirmed = items.every(({ automatic, done }) => automatic || done);
  const [open, setOpen] = useState(doneCount < items.length);
  const saving = confirm.isPending ? confirm.variables : undefined;
  return (
    <Panel
      wide
      title={title}
      aside={
        <div className="flex flex-wrap items-center gap-3">
          <Badge tone={doneCount === items.length ? "good" : "plain"}>{`${doneCount} of ${items.length} done`}</Badge>
          {keys.length > 0 && (
            <ActionButton
              icon={allConfirmed ? undefined : CheckCheck}
              busy={confirm.isPending}
              onClick={() =>
                confirm.mutate(
                  { keys, done: !allConfirmed },
                  { onSuccess: () => setOpen(allConfirmed || items.some(({ automatic, done }) => automatic && !done)) },
                )
              }
            >
              {allConfirmed ? "Unconfirm All" : "Confirm All"}
            </ActionButton>
          )}
          {["figures", "clients", "articles"].includes(name) && <RemoveRest items={items} />}
          <ActionButton aria-label={`Items of ${title}`} aria-expanded={open} onClick={() => setOpen(!open)}>
            <ChevronDown size={17} className={open ? "rotate-180" : ""} />
          </ActionButton>
        </div>
      }
    >
      <p className="-mt-2 text-muted">{advice}</p>
      {open && (
        <ul className="mt-3 grid grid-cols-1 gap-x-10 lg:grid-cols-2">
          {items.map((item) => (
            <ItemRow
              key={item.key}
              item={saving?.keys.includes(item.key) ? { ...item, done: saving.done } : item}
              onConfirm={(done) => confirm.mutate({ keys: [item.key], done })}
              onEdit={(action) => onEdit({ item, action })}
            />
          ))}
        </ul>
      )}
    </Panel>
  );
}

export function LaunchView(): ReactElement {
  const { data, error } = useQuery({ ...queryOf("GET /api/admin/launch"), refetchOnMount: "always" });
  // Kept here, since the report outlives the row of an item that was removed.
  const [edit, setEdit] = useState<ItemEdit>();
  if (!data) return <LoadState what="the launch list" error={error} />;
  return (
    <>
      <LaunchPanel {...data} />
      {(Object.keys(groups) as GroupName[]).map((name) => {
        const items = data.items.filter(({ group }) => group === name);
        return items.length > 0 && <Group key={name} name={name} items={items} onEdit={setEdit} />;
      })}
      {edit && <EditDialog {...edit} onClose={() => setEdit(undefined)} />}
    </>
  );
}
