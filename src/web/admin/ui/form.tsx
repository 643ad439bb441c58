import { useMutation } from "@tanstack/react-query";
import {
  type ComponentProps,
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useId,
  useRef,
} from "react";
import { RequestError } from "../../client/request";
import { ActionButton } from "./action-button";
import { Modal } from "./modal";

/** No reply at all, or a proxy's word that it had none. */
const noAnswer = "No answer came, so this may have gone through. Please try again without changing it.";
const loggedOut = "Your session had ended, so this was not saved. Please send it again.";
const explained: Record<number, string> = { 0: noAnswer, 502: noAnswer, 504: noAnswer, 401: loggedOut };

const FieldErrors = createContext<Record<string, string>>({});

export interface FormProps {
  /** `field` gives the text of the control of that name. A refusal is shown at its field, and nothing typed is lost. */
  submit(field: (name: string) => string, data: FormData): Promise<unknown>;
  button: string;
  look?: "primary" | "danger";
  onCancel?(): void;
  children?: ReactNode;
}

export function Form({ submit, button, look = "primary", onCancel, children }: FormProps): ReactElement {
  const { mutate, isPending, error } = useMutation({
    gcTime: 0,
    mutationFn: (data: FormData) => submit((name) => String(data.get(name) ?? ""), data),
  });
  const ending = useRef<HTMLDivElement>(null);
  // The message pushes the button down, which on a phone is off the screen.
  useEffect(() => {
    if (error) ending.current?.scrollIntoView({ block: "nearest" });
  }, [error]);
  const refusal = error instanceof RequestError ? error : undefined;
  return (
    <form
      method="post"
      className="mt-3 grid grid-cols-1 gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate(new FormData(event.currentTarget));
      }}
    >
      <FieldErrors value={refusal?.fieldErrors ?? {}}>{children}</FieldErrors>
      <div ref={ending} className="scroll-mb-4">
        <p role="alert" className="whitespace-pre-line font-semibold text-danger wrap-anywhere not-empty:mb-3">
          {Object.values(refusal?.fieldErrors ?? {}).join("\n") ||
            (refusal ? (explained[refusal.status] ?? refusal.detail) : error?.message)}
        </p>
        <div className="mt-2 flex flex-wrap justify-end gap-3">
          {onCancel && <ActionButton onClick={onCancel}>Cancel</ActionButton>}
          <ActionButton type="submit" look={look} busy={isPending}>
            {button}
          </ActionButton>
        </div>
      </div>
    </form>
  );
}

/** Closes once `submit` has succeeded. */
export function FormDialog({
  title,
  onClose,
  submit,
  ...form
}: FormProps & { title: string; onClose(): void }): ReactElement {
  return (
    <Modal title={title} onClose={onClose}>
      <Form {...form} submit={(...fields) => submit(...fields).then(onClose)} onCancel={onClose} />
    </Modal>
  );
}

type Control<Tag extends "input" | "select" | "textarea"> = Omit<ComponentProps<Tag>, "onChange">;
type FieldProps = {
  label: string;
  hint?: string;
  onChange?(event: { target: { value: string; files?: FileList | null } }): void;
} & (
  | ({ options?: undefined; rows?: undefined } & Control<"input">)
  | ({ options: [value: string, label: string][]; rows?: undefined } & Control<"select">)
  | ({ options?: undefined; rows: number } & Control<"textarea">)
);

/** A labeled input; with `options` a select, and with `rows` a text area. */
export function Field({ label, hint, options, ...control }: FieldProps): ReactElement {
  const id = useId();
  const invalid = Boolean(use(FieldErrors)[control.name ?? ""]);
  const shared = {
    id,
    "aria-invalid": invalid || undefined,
    "aria-describedby": hint && `${id}-hint`,
    className: "control min-h-11 py-2 file:mr-3 file:font-semibold file:text-accent",
  };
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      {options ? (
        <select {...shared} {...(control as ComponentProps<"select">)}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      ) : control.rows ? (
        <textarea {...shared} {...(control as ComponentProps<"textarea">)} />
      ) : (
        <input {...shared} {...(control as ComponentProps<"input">)} />
      )}
      {hint && (
        <p id={`${id}-hint`} className="mt-1 text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

/** An address as phones should offer it. `type="email"` would refuse or rewrite accents. */
export const emailInput = { inputMode: "email", autoCapitalize: "none", spellCheck: false } as const;
