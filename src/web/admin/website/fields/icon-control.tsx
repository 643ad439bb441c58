import { type ReactElement, useState } from "react";
import { iconNames } from "~/site/icons";
import { plainName } from "~/site/naming";
import { Icon } from "../../../ui/icon";
import { type ControlProps, inputStyle } from "./form-parts";

export function IconControl({ id, label, value, onChange, optional }: ControlProps): ReactElement {
  const [open, setOpen] = useState(false);
  const chosen = iconNames.find((name) => name === value);
  function choose(name: string): void {
    onChange(name);
    setOpen(false);
    document.getElementById(id)?.focus();
  }
  return (
    <>
      <button
        id={id}
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className={`${inputStyle} flex items-center gap-3 text-left`}
      >
        {chosen && <Icon name={chosen} size={20} className="text-accent" />} {chosen ? plainName(chosen) : "None"}
      </button>
      {open && (
        <fieldset
          aria-label={`${label} choices`}
          className="mt-2 grid max-h-56 grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] overflow-y-auto rounded-md border border-line p-1"
        >
          {optional && (
            <button type="button" onClick={() => choose("")} className="h-11 rounded text-sm hover:bg-paper">
              None
            </button>
          )}
          {iconNames.map((name) => (
            <button
              key={name}
              type="button"
              title={plainName(name)}
              aria-pressed={name === value}
              onClick={() => choose(name)}
              className="grid h-11 place-items-center rounded hover:bg-paper aria-pressed:bg-ink aria-pressed:text-white"
            >
              <Icon name={name} size={20} />
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}
