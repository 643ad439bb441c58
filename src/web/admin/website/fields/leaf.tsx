import { type ReactElement, useRef } from "react";
import * as z from "zod/mini";
import { blankOf, kindOf } from "~/site/field-kinds";
import { controls } from "./controls";
import { type FieldProps, Hint, idOf, inputFor, Mistake, useForm } from "./form-parts";

/** A field that holds no others: its label, its control, and what is said under it. */
export function Leaf({ field, path, value, label, tools }: FieldProps): ReactElement {
  const { set, mistakes } = useForm();
  const invalid = Boolean(mistakes[path.join(".")]);
  const { schema, control = schema instanceof z.ZodMiniEnum ? "choice" : "line", optional } = kindOf(field);
  const id = idOf(path.join("."));
  // A number and rich text read their value once, so they start again when it is changed from elsewhere.
  const shown = useRef({ value, start: 0 });
  if (!Object.is(shown.current.value, value)) shown.current = { value, start: shown.current.start + 1 };
  function change(typed: unknown): void {
    shown.current.value = typed;
    set(path, typed);
  }
  if (schema instanceof z.ZodMiniBoolean) {
    return (
      <div>
        <label className="choice">
          <input
            id={id}
            aria-describedby={`${id}-mistake`}
            type="checkbox"
            checked={Boolean(value ?? blankOf(field))}
            onChange={({ target }) => set(path, target.checked)}
          />{" "}
          {label}
        </label>
        <Mistake path={path} />
      </div>
    );
  }
  const Control = controls[control as keyof typeof controls];
  return (
    <div className="min-w-0">
      <div className="flex items-center">
        <label htmlFor={id} className={`field-label grow ${tools ? "mb-0" : ""}`}>
          {label} {optional && <span className="font-normal text-muted">(optional)</span>}
        </label>
        {tools}
      </div>
      {schema instanceof z.ZodMiniNumber ? (
        <input
          key={shown.current.start}
          {...inputFor({ id, invalid })}
          type="number"
          step="any"
          defaultValue={value as number}
          onChange={({ target }) => change(target.value === "" ? undefined : target.valueAsNumber)}
        />
      ) : (
        <Control
          key={control === "markdown" || control === "prose" ? shown.current.start : undefined}
          id={id}
          label={label}
          field={schema}
          optional={optional}
          invalid={invalid}
          value={String(value ?? blankOf(field) ?? "")}
          onChange={(text) => change(optional && text === "" ? undefined : text)}
        />
      )}
      <Hint path={path} />
      <Mistake path={path} />
    </div>
  );
}
