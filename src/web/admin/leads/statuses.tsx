import { ToggleGroup } from "radix-ui";
import type { ReactElement } from "react";
import { numeral } from "~/domain/wording";

interface StatusChoiceProps<Value> {
  label: string;
  options: { value: Value; label: string; count?: number }[];
  value: Value;
  onChange(value: Value): void;
  className: string;
}

/** Arrow keys move between the options without choosing, so passing over one changes no lead. */
export function StatusChoice<Value extends string>({
  label,
  options,
  value,
  onChange,
  className,
}: StatusChoiceProps<Value>): ReactElement {
  return (
    <ToggleGroup.Root
      type="single"
      aria-label={label}
      value={value}
      onValueChange={(chosen) => chosen && onChange(chosen as Value)}
      className={`gap-px overflow-hidden rounded-md border border-line bg-line ${className}`}
    >
      {options.map((option) => (
        <ToggleGroup.Item
          key={option.value}
          value={option.value}
          className="min-h-11 shrink-0 grow bg-card font-semibold whitespace-nowrap -outline-offset-4 hover:bg-paper aria-checked:bg-ink aria-checked:text-white aria-checked:outline-sky"
        >
          {option.label}{" "}
          {option.count !== undefined && <span className="font-normal opacity-75">{numeral(option.count)}</span>}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
