import type { ReactElement, ReactNode } from "react";

interface TickListProps {
  legend: string;
  options: { value: string; label: string; note?: ReactNode }[];
  ticked: string[];
  onChange(ticked: string[]): void;
  columns?: boolean;
}

export function TickList({ legend, options, ticked, onChange, columns }: TickListProps): ReactElement {
  const isAll = options.every(({ value }) => ticked.includes(value));
  return (
    <fieldset aria-label={legend} className="min-w-0">
      <div className="flex items-center justify-between gap-3">
        <p className="font-semibold">{legend}</p>
        <button
          type="button"
          onClick={() => onChange(isAll ? [] : options.map(({ value }) => value))}
          className="inline-link min-h-11 shrink-0"
        >
          {isAll ? "Untick All" : "Tick All"}
        </button>
      </div>
      <div className={`grid grid-cols-1 gap-2 ${columns ? "sm:grid-cols-2" : ""}`}>
        {options.map(({ value, label, note }) => (
          <label key={value} className="choice">
            <input
              type="checkbox"
              checked={ticked.includes(value)}
              onChange={({ target }) =>
                onChange(target.checked ? [...ticked, value] : ticked.filter((one) => one !== value))
              }
            />
            <span className="min-w-0 wrap-anywhere">
              {label} {note && <span className="block text-sm text-muted">{note}</span>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
