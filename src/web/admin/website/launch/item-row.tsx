import { CircleCheck, CircleDashed } from "lucide-react";
import type { ReactElement } from "react";
import type { LaunchItem } from "~/api/launch";
import { counted } from "~/domain/wording";
import { linkTo } from "../../desk-location";
import { Time } from "../../ui/time";
import { editorAt } from "../queries";
import type { ItemEdit } from "./edit-dialog";

interface ItemRowProps {
  item: LaunchItem;
  onConfirm(done: boolean): void;
  onEdit(action: ItemEdit["action"]): void;
}

const actionLook = "inline-link shrink-0 cursor-pointer py-2.5 text-sm";

export function ItemRow({ item, onConfirm, onEdit }: ItemRowProps): ReactElement {
  const { label, done, automatic, note, link, confirmed, places, changes, removable } = item;
  const [first] = places;
  const pages = [...new Set(places.map(({ title }) => title))].filter((title) => title !== label);
  const Mark = done ? CircleCheck : CircleDashed;
  const action = (name: ItemEdit["action"]): ReactElement => (
    <button type="button" aria-label={`${name}: ${label}`} className={actionLook} onClick={() => onEdit(name)}>
      {name}
    </button>
  );
  return (
    <li className="flex items-start gap-x-4 border-t border-line">
      <div className="min-w-0 grow pb-2.5 wrap-anywhere">
        {automatic ? (
          <p className="flex gap-3 pt-2.5 font-semibold">
            <Mark
              size={20}
              role="img"
              aria-label={done ? "Done" : "To do"}
              className={`mt-0.5 shrink-0 ${done ? "text-success" : "text-muted"}`}
            />
            {label}
          </p>
        ) : (
          <label className="flex cursor-pointer gap-3 pt-2.5 font-semibold">
            <input
              type="checkbox"
              checked={done}
              onChange={({ target }) => onConfirm(target.checked)}
              className="mt-0.5 size-5 shrink-0 accent-success"
            />
            {label}
          </label>
        )}
        <p className="pl-8 text-sm text-muted">
          {confirmed ? (
            <>
              Confirmed by {confirmed.by}, <Time at={confirmed.at} />
            </>
          ) : (
            (note ?? (pages.length > 2 ? `On ${counted(pages.length, "page")}` : pages.join(" and ")))
          )}{" "}
          {link && (
            <a href={link.href} className="inline-link">
              {link.label}
            </a>
          )}
        </p>
      </div>
      {(changes || places.length > 1) && action("Change")}
      {first && !changes && places.length === 1 && (
        <a {...linkTo(editorAt(first.id, first.field))} className={actionLook}>
          Change<span className="sr-only">: {label}</span>
        </a>
      )}
      {removable && action("Remove")}
    </li>
  );
}
