// What the fields of a schema's form share: its state, what a control is given, and the folding frame around a group.
import { ChevronRight, type LucideIcon } from "lucide-react";
import { createContext, type HTMLAttributes, type ReactElement, type ReactNode, use } from "react";
import { valueAt } from "~/site/data-paths";
import type { Schema } from "~/site/field-kinds";

export type Path = (string | number)[];

export interface FormState {
  /** Answers with a function that undoes it. */
  set(path: Path, value: unknown): () => void;
  mistakes: Record<string, string>;
  /** A sentence of help, by field. */
  hints?: Record<string, string | undefined>;
  isOpen(field: string): boolean;
  toggle(field: string, open: boolean): void;
}

export const FormContext = createContext<FormState | undefined>(undefined);
export const useForm = (): FormState => use(FormContext) as FormState;

export interface FieldProps {
  field: Schema;
  path: Path;
  value: unknown;
  label: string;
  /** A list's buttons for this entry. */
  tools?: ReactNode;
}

/** The form draws the label, for `id`, and any mistake. A control that is emptied reports `""`. */
export interface ControlProps {
  id: string;
  label: string;
  value: string;
  onChange(value: string): void;
  field: Schema;
  /** Whether it may be left empty. */
  optional: boolean;
  invalid?: boolean;
}

export const inputStyle = "control min-h-11 py-2";

/** Ties an input to its label and its mistake. */
export function inputFor({ id, invalid }: Pick<ControlProps, "id" | "invalid">): HTMLAttributes<HTMLElement> {
  return { id, "aria-invalid": invalid, "aria-describedby": `${id}-mistake`, className: inputStyle };
}

export const idOf = (field: string): string => `field-${field}`;

export function Mistake({ path }: { path: Path }): ReactElement {
  const problem = useForm().mistakes[path.join(".")];
  return (
    <p id={`${idOf(path.join("."))}-mistake`} className="text-sm font-medium text-danger not-empty:mt-1">
      {problem && `This ${problem}.`}
    </p>
  );
}

export function Hint({ path }: { path: Path }): ReactNode {
  const hint = useForm().hints?.[path.join(".")];
  return hint && <p className="mt-1 text-sm text-muted wrap-anywhere">{hint}</p>;
}

/** The words by which a closed part can be told from its neighbours. */
function gistOf(value: unknown): string {
  const gist = ["title", "label", "name", "question", "value", "text"]
    .map((key) => valueAt(value, [key]))
    .find((part) => part && typeof part === "string");
  return Array.isArray(value) ? `${value.length} ${value.length === 1 ? "entry" : "entries"}` : String(gist ?? "");
}

interface PartProps extends Omit<FieldProps, "field"> {
  /** Puts the gist under the label. */
  stacked?: boolean;
  mark?: ReactNode;
  onOpen?(): void;
  children: ReactNode;
}

export function Part({ path, value, label, tools, stacked, mark, onOpen, children }: PartProps): ReactElement {
  const { toggle, mistakes, ...form } = useForm();
  const field = path.join(".");
  const isOpen = form.isOpen(field);
  const hasMistake = Object.keys(mistakes).some((name) => `${name}.`.startsWith(`${field}.`));
  return (
    <div className={path.length === 1 ? "-my-1.5 border-b border-line" : "rounded-md border border-line bg-white px-2"}>
      <div className="flex items-center">
        <button
          id={idOf(field)}
          type="button"
          aria-expanded={isOpen}
          onClick={() => {
            toggle(field, !isOpen);
            if (!isOpen) onOpen?.();
          }}
          className="flex min-h-11 min-w-0 grow items-center gap-2 text-left -outline-offset-2"
        >
          <ChevronRight size={16} className={`shrink-0 text-muted ${isOpen ? "rotate-90" : ""}`} />
          <span className={`flex min-w-0 grow ${stacked ? "flex-col py-1.5 leading-snug" : "items-center gap-2"}`}>
            <span className={`shrink-0 font-semibold wrap-anywhere ${hasMistake ? "text-danger" : ""}`}>{label}</span>{" "}
            <span className="truncate text-sm text-muted">{hasMistake ? "Needs attention" : gistOf(value)}</span>
          </span>{" "}
          {mark}
        </button>
        {tools}
      </div>
      {isOpen && (
        <div className="grid grid-cols-1 gap-3 pt-1 pb-4">
          <Hint path={path} />
          {children}
          {mistakes[field] && <Mistake path={path} />}
        </div>
      )}
    </div>
  );
}

export interface ToolProps {
  icon: LucideIcon;
  label: string;
  /** Shown under the icon, if `worded`. */
  word?: string;
  worded?: boolean;
  /** With none it is dimmed, and keeps the keyboard's focus. */
  onClick?: (() => void) | false;
}

export function Tool({ icon: Icon, label, word, worded, onClick }: ToolProps): ReactElement {
  return (
    <button
      type="button"
      title={label}
      aria-label={label}
      aria-disabled={!onClick}
      onClick={onClick || undefined}
      className={`grid shrink-0 place-content-center justify-items-center gap-1 text-muted -outline-offset-2 hover:text-strong aria-disabled:opacity-25 ${worded ? "h-14 grow text-xs font-semibold" : "h-11 w-8"}`}
    >
      <Icon size={16} />
      {worded && word}
    </button>
  );
}
