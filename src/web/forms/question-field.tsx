import type { ChangeEvent, InputHTMLAttributes, ReactElement } from "react";
import type { Question, QuestionType } from "~/domain/forms/form";
import { FilesQuestion } from "./extras/extras";
import { FieldError } from "./field-error";
import { autoCompleteOf, isWide, lengthOf } from "./layout";

const inputAttributes: Partial<Record<QuestionType, InputHTMLAttributes<HTMLInputElement>>> = {
  email: { type: "email", autoCapitalize: "none", spellCheck: false },
  phone: { type: "tel" },
  date: { type: "date", max: "9999-12-31" },
  // A number input drops "1,024" in silence, and changes under the scroll wheel.
  number: { inputMode: "decimal", autoComplete: "off" },
};

interface QuestionProps {
  question: Question;
  name: string;
  /** It stays in the page, so that its text is there if it is asked again. */
  hidden: boolean;
  /** Stands in brackets after the label of one that is not required. */
  need: string;
  error?: string;
  onFiles(files: File[]): void;
}

function columnsFor({ choices = [] }: Question): string {
  const longest = Math.max(...choices.map(({ label }) => lengthOf(label)));
  if (longest > 30) return "grid-cols-1";
  if (choices.length === 3) return "grid-cols-1 sm:grid-cols-3";
  return longest > 14 || choices.length > 8 ? "min-[23rem]:grid-cols-2" : "grid-cols-2 md:grid-cols-4";
}

function keepExclusive({ choices = [] }: Question, { target }: ChangeEvent<HTMLInputElement>): void {
  const isAlone = ({ value }: HTMLInputElement): boolean => choices.some(({ id, alone }) => alone && id === value);
  if (!target.checked) return;
  for (const box of target.closest("fieldset")?.querySelectorAll("input") ?? [])
    if (box !== target && (isAlone(target) || isAlone(box))) box.checked = false;
}

export function QuestionField({ question, name, hidden, need, error, onFiles }: QuestionProps): ReactElement {
  const { type, label, help, required, choices = [], source, rules } = question;
  const describedBy = help ? `${name}-error ${name}-hint` : `${name}-error`;
  const shared = { name, "aria-invalid": Boolean(error), "aria-describedby": describedBy };
  const message = <FieldError id={`${name}-error`}>{error}</FieldError>;
  const caption = (
    <>
      {label}
      {required ? (
        <span className="text-danger"> *</span>
      ) : (
        <span className="font-normal text-muted">{` (${need})`}</span>
      )}
    </>
  );
  const hint = help && (
    <p id={`${name}-hint`} className="-mt-1 mb-2 text-sm text-muted">
      {help}
    </p>
  );
  const credit = source && (
    <p className="mt-2 text-sm text-muted">
      <a href={source.href} target="_blank" rel="noopener" className="inline-link">
        {source.label}
        <span className="sr-only"> (opens in a new tab)</span>
      </a>
    </p>
  );
  // The shipped forms drop their lists down, as a long list must.
  const dropsDown = type === "choice" && (choices.length > 6 || !name.startsWith("q-"));

  if (type === "tick") {
    return (
      <div hidden={hidden} className="col-span-full grid gap-y-2">
        <label className="choice">
          <input type="checkbox" required={required} {...shared} />
          <span>{caption}</span>
        </label>
        <div className="*:first:mt-0">
          {hint}
          {message}
          {credit}
        </div>
      </div>
    );
  }

  if (type === "files" || (type.startsWith("choice") && !dropsDown)) {
    return (
      <fieldset
        hidden={hidden}
        {...(type === "files" && { name, tabIndex: -1, "aria-describedby": describedBy })}
        className="col-span-full min-w-0 outline-none"
      >
        <legend className={help ? "field-label" : "field-label mb-0"}>{caption}</legend>
        {hint}
        {message}
        <div className={`mt-2 grid gap-2 ${type === "files" ? "text-small" : columnsFor(question)}`}>
          {type === "files" && <FilesQuestion onFiles={onFiles} />}
          {choices.map((choice) => (
            <label key={choice.id} className="choice">
              <input
                type={type === "choice" ? "radio" : "checkbox"}
                value={choice.id}
                onChange={(event) => keepExclusive(question, event)}
                {...shared}
              />
              {choice.label}
            </label>
          ))}
        </div>
        {credit}
      </fieldset>
    );
  }

  const control = { ...shared, id: name, required };
  return (
    <div hidden={hidden} className={isWide(question) ? "col-span-full" : undefined}>
      <label htmlFor={name} className="field-label">
        {caption}
      </label>
      {hint}
      {dropsDown ? (
        <select {...control} className="control invalid:text-slate">
          <option value="">Select one</option>
          {choices.map((choice) => (
            <option key={choice.id} value={choice.id} className="text-ink">
              {choice.label}
            </option>
          ))}
        </select>
      ) : type === "paragraph" ? (
        <textarea {...control} rows={4} className="control min-h-28" />
      ) : (
        <input
          type="text"
          autoComplete={autoCompleteOf(question)}
          {...inputAttributes[type]}
          {...(rules?.most && { inputMode: "numeric" })}
          {...control}
          className="control"
        />
      )}
      {message}
      {credit}
    </div>
  );
}
