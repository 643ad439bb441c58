// What the fields of a schema's form share: its state, and the folding frame around a group.
import { ChevronRight, type LucideIcon } from "lucide-react";
import { createContext, type ReactElement, type ReactNode, use } from "react";
import { valueAt } from "~/site/data-paths";
import type { Schema } from "~/site/field-kinds";

export type Path = (string | number)[];

export interface FormState {
  /** Answers with a function that undoes it. */
  set(path: Path, value: unknown): () => void;
  mistakes: Record<string, string>;
  open: Set<string>;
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

export const idOf = (field: string): string => `field-${field}`;

export function Mistake({ path }: { path: Path }): ReactElement {
  const problem = useForm().mistakes[path.join(".")];
  return (
    <p id={`${idOf(path.join("."))}-mistake`} className="text-sm font-medium text-danger not-empty:mt-1">
      {problem && `This ${problem}.`}
    </p>
  );
}

/** The words by which a closed part can be told from its neighbours. */
function gistOf(value: unknown): string {
  const gist = ["title", "label", "name", "question", "value", "text"]
    .map((key) => valueAt(value, [key]))
    .find((part) => part && typeof part === "string");
  return Array.isArray(value) ? `${value.length} ${value.length === 1 ? "entry" : "entries"}` : String(gist ?? "");
}

export function Part({
  path,
  value,
  label,
  tools,
  children,
}: Omit<FieldProps, "field"> & { children: ReactNode }): ReactElement {
  const { open, toggle, mistakes } = useForm();
  const field = path.join(".");
  const isOpen = open.has(field);
  const hasMistake = Object.keys(mistakes).some((name) => `${name}.`.startsWith(`${field}.`));
  return (
    <div className={path.length === 1 ? "-my-1.5 border-b border-line" : "rounded-md border border-line bg-white px-2"}>
      <div className="flex items-center">
        <button
          id={idOf(field)}
          type="button"
          aria-expanded={isOpen}
          onClick={() => toggle(field, !isOpen)}
          className="flex min-h-11 min-w-0 grow items-center gap-2 text-left -outline-offset-2"
        >
          <ChevronRight size={16} className={`shrink-0 text-muted ${isOpen ? "rotate-90" : ""}`} />
          <span className={`shrink-0 font-semibold ${hasMistake ? "text-danger" : ""}`}>{label}</span>{" "}
          <span className="truncate text-sm text-muted">{hasMistake ? "Needs attention" : gistOf(value)}</span>
        </button>
        {tools}
      </div>
      {isOpen && (
        <div className="grid grid-cols-1 gap-3 pt-1 pb-4">
          {children}
          {mistakes[field] && <Mistake path={path} />}
        </div>
      )}
    </div>
  );
}

export function Tool({
  icon: Icon,
  label,
  onClick,
}: {
  icon: LucideIcon;
  label: string;
  onClick?: (() => void) | false;
}): ReactElement {
  return (
    <button
      type="button"
      title={label}
      aria-label={label}
      disabled={!onClick}
      onClick={onClick || undefined}
      className="grid h-11 w-8 shrink-0 place-items-center text-muted hover:text-strong disabled:opacity-25"
    >
      <Icon size={16} />
    </button>
  );
}
