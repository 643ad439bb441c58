import { ChevronDown } from "lucide-react";
import type { ChangeEvent, InputHTMLAttributes, ReactElement } from "react";
import { useFormContext } from "react-hook-form";
import { FieldError } from "./field-error";
import { type Field, type FormValues, isWide } from "./fields";

const inputAttributes: Partial<Record<Field["kind"], InputHTMLAttributes<HTMLInputElement>>> = {
  email: { type: "email", autoCapitalize: "none", spellCheck: false },
  phone: { type: "tel" },
  // A number input drops "1,024" in silence, and changes under the scroll wheel.
  count: { inputMode: "numeric", autoComplete: "off" },
};

export function FormFields({ fields }: { fields: Field[] }): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
      {fields.map((field) => (
        <FormField key={field.name} field={field} />
      ))}
    </div>
  );
}

function FormField({ field }: { field: Field }): ReactElement {
  const { register, formState, getValues, setValue } = useFormContext<FormValues>();
  const { name, label, hint, need } = field;
  const message = formState.errors[name]?.message;
  const describedBy = hint ? `${name}-error ${name}-hint` : `${name}-error`;
  const shared = {
    ...register(name, { onChange: keepExclusive, deps: field.settles }),
    "aria-invalid": Boolean(message),
    "aria-describedby": describedBy,
  };
  const error = <FieldError id={`${name}-error`}>{message}</FieldError>;
  const caption = (
    <>
      {label}
      {need === undefined && <span className="text-danger"> *</span>}
      {need && <span className="font-normal text-muted">{` (${need})`}</span>}
    </>
  );

  function keepExclusive({ target }: ChangeEvent<HTMLInputElement>): void {
    if (field.kind !== "many" || !field.exclusive || !target.checked) return;
    const rest = [...getValues(name)].filter((value) => value !== field.exclusive);
    setValue(name, target.value === field.exclusive ? [target.value] : rest, { shouldValidate: formState.isSubmitted });
  }

  if (field.kind === "many") {
    return (
      <fieldset className="col-span-full min-w-0">
        <legend className="field-label mb-0">{caption}</legend>
        {error}
        <div
          className={`mt-2 grid gap-2 ${field.options.length > 8 ? "min-[23rem]:grid-cols-2" : "grid-cols-2 md:grid-cols-4"}`}
        >
          {field.options.map((option) => (
            <label key={option.value} className="choice">
              <input type="checkbox" value={option.value} {...shared} />
              {option.label}
            </label>
          ))}
        </div>
      </fieldset>
    );
  }

  const control = { ...shared, id: name, required: !need };
  return (
    <div className={field.follows ? "follow-up" : isWide(field) ? "col-span-full" : undefined}>
      <label htmlFor={name} className="field-label">
        {caption}
      </label>
      {hint && (
        <p id={`${name}-hint`} className="-mt-1 mb-2 text-sm text-muted">
          {hint}
        </p>
      )}
      {"options" in field ? (
        <div className="relative">
          <select {...control} className="control appearance-none pr-10 invalid:text-slate">
            <option value="">Select one</option>
            {field.options.map((option) => (
              <option key={option.value} value={option.value} className="text-ink">
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown size={18} className="pointer-events-none absolute top-1/2 right-3.5 -translate-y-1/2" />
        </div>
      ) : field.kind === "paragraph" ? (
        <textarea {...control} rows={4} className="control min-h-28" />
      ) : (
        <input
          type="text"
          autoComplete={field.autoComplete}
          {...inputAttributes[field.kind]}
          {...control}
          className="control"
        />
      )}
      {error}
    </div>
  );
}
