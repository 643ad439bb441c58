import { ArrowDown, ArrowUp, Plus, Trash2 } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import * as z from "zod/mini";
import { sectionSchema } from "~/sections/section";
import { valueAt } from "~/site/data-paths";
import { blankOf, boundsOf, isHidden, kindOf, optionFor, type Schema } from "~/site/field-kinds";
import { isUnion } from "~/site/fields";
import { plainName } from "~/site/naming";
import { showToast } from "../../client/toast";
import { ActionButton } from "../ui/action-button";
import { controls, inputStyle } from "./controls";
import {
  type FieldProps,
  FormContext,
  type FormState,
  Hint,
  idOf,
  Mistake,
  Part,
  type Path,
  Tool,
  useForm,
} from "./form-parts";
import { SectionList } from "./sections/section-list";
import type { SectionEditing } from "./sections/use-sections";

/** A draft's own words are in no history, so a slip of the finger must not lose them. */
export function offerUndo(label: string, run: () => void): void {
  showToast({ title: "Removed", description: label, action: { label: "Undo", run } });
}

interface EntryToolsProps {
  items: unknown[];
  index: number;
  name: string;
  /** The list's. */
  path: Path;
  optional?: boolean;
  canRemove: boolean;
}

export function EntryTools({ items, index, name, path, optional, canRemove }: EntryToolsProps): ReactElement {
  const { set, toggle } = useForm();
  function move(to: number): void {
    set(path, items.with(index, items[to]).with(to, items[index]));
    for (const place of [index, to]) toggle([...path, place].join("."), false);
  }
  function remove(): void {
    const undo = set(path, optional && items.length === 1 ? undefined : items.toSpliced(index, 1));
    offerUndo(name.replace(/^entry/, "Entry"), undo);
  }
  return (
    <>
      <Tool icon={ArrowUp} label={`Move ${name} up`} onClick={index > 0 && (() => move(index - 1))} />
      <Tool
        icon={ArrowDown}
        label={`Move ${name} down`}
        onClick={index < items.length - 1 && (() => move(index + 1))}
      />
      <Tool icon={Trash2} label={`Remove ${name}`} onClick={canRemove && remove} />
    </>
  );
}

function Entries({
  list,
  path,
  value,
  label,
  optional,
}: Omit<FieldProps, "field"> & { list: z.ZodMiniArray; optional: boolean }): ReactElement {
  const { set, toggle } = useForm();
  const items: unknown[] = Array.isArray(value) ? value : [];
  const { min, max } = boundsOf(list);
  const { element } = list.def;
  const options = isUnion(element) ? element.def.options : undefined;

  function add(kind: Schema): void {
    set(path, [...items, blankOf(kind)]);
    toggle([...path, items.length].join("."), true);
  }

  return (
    <>
      {items.map((item, index) => {
        const kind = options && kindOf(optionFor(element as z.ZodMiniUnion, item)).label;
        const name = `entry ${index + 1} of ${label}`;
        const tools = min < max && (
          <EntryTools {...{ items, index, name, path, optional }} canRemove={optional || items.length > min} />
        );
        return (
          <Field
            key={index}
            field={element}
            path={[...path, index]}
            value={item}
            label={kind || `${index + 1}.`}
            tools={tools}
          />
        );
      })}
      {items.length < max &&
        (options ? (
          <select
            aria-label={`Add to ${label}`}
            value=""
            onChange={({ target }) => add(options[Number(target.value)] as Schema)}
            className={inputStyle}
          >
            <option value="">Add...</option>
            {options.map((option, index) => (
              <option key={String(index)} value={index}>
                {kindOf(option).label ?? `Kind ${index + 1}`}
              </option>
            ))}
          </select>
        ) : (
          <ActionButton icon={Plus} className="justify-self-start" onClick={() => add(element)}>
            Add<span className="sr-only"> to {label}</span>
          </ActionButton>
        ))}
    </>
  );
}

interface FieldsProps {
  group: z.ZodMiniObject;
  path: Path;
  value: unknown;
  /** For a page. */
  editing?: SectionEditing;
  only?: (string | false)[];
  /** Fields that have an editor of their own. */
  own?: Record<string, ReactNode>;
}

function sectionFields(section: unknown, path: Path): ReactElement {
  const group = optionFor(sectionSchema as Schema as z.ZodMiniUnion, section) as z.ZodMiniObject;
  return <Fields group={group} path={path} value={section} />;
}

export function Fields({ group, path, value, editing, only, own }: FieldsProps): ReactNode {
  const shown = Object.entries<Schema>(group.shape).filter(([key]) => !only || only.includes(key));
  return shown.map(([key, field]) =>
    editing && key === "sections" ? (
      <SectionList key={key} editing={editing} fieldsOf={sectionFields} />
    ) : (
      (own?.[key] ??
      (!isHidden(field) && (
        <Field
          key={key}
          field={field}
          path={[...path, key]}
          value={valueAt(value, [key])}
          label={kindOf(field).label ?? plainName(key)}
        />
      )))
    ),
  );
}

function Leaf({ field, path, value, label, tools }: FieldProps): ReactElement {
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
      <label className="choice">
        <input
          id={id}
          type="checkbox"
          checked={Boolean(value ?? blankOf(field))}
          onChange={({ target }) => set(path, target.checked)}
        />{" "}
        {label}
      </label>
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
          id={id}
          type="number"
          step="any"
          aria-invalid={invalid}
          defaultValue={value as number}
          onChange={({ target }) => change(target.value === "" ? undefined : target.valueAsNumber)}
          className={inputStyle}
        />
      ) : (
        <Control
          key={control === "markdown" ? shown.current.start : undefined}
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

function Field(props: FieldProps): ReactElement {
  const { set, toggle } = useForm();
  const { path, value, label } = props;
  const { schema, control, optional } = kindOf(props.field);
  if (control) return <Leaf {...props} />;
  if (isUnion(schema)) return <Field {...props} field={optionFor(schema, value)} />;
  if (schema instanceof z.ZodMiniArray) {
    return (
      <Part {...props}>
        <Entries {...props} list={schema} optional={optional} />
      </Part>
    );
  }
  if (!(schema instanceof z.ZodMiniObject)) return <Leaf {...props} />;
  if (optional && value === undefined) {
    const begin = (): void => {
      set(path, blankOf(schema));
      toggle(path.join("."), true);
    };
    return (
      <button
        type="button"
        onClick={begin}
        className="flex min-h-11 items-center gap-2 text-left font-semibold text-accent hover:underline"
      >
        <Plus size={16} className="shrink-0" /> Add: {label}
      </button>
    );
  }
  const remove = (): void => offerUndo(label, set(path, undefined));
  return (
    <Part {...props} tools={optional ? <Tool icon={Trash2} label={`Remove ${label}`} onClick={remove} /> : props.tools}>
      <Fields group={schema} path={path} value={value} />
    </Part>
  );
}

interface SchemaFormProps extends Pick<FormState, "set" | "mistakes" | "hints">, Pick<FieldsProps, "own"> {
  schema: z.ZodMiniObject;
  data: unknown;
  editing?: SectionEditing;
  /** The field, or the `#id` of the section, to open and put the cursor in. A new object does it again. */
  target?: { field: string };
}

/** A document's fields, drawn from its schema. */
export function SchemaForm({
  schema,
  data,
  set,
  mistakes,
  hints,
  editing,
  own,
  target,
}: SchemaFormProps): ReactElement {
  const [open, setOpen] = useState(() => new Set(["hero"]));
  const [reached, setReached] = useState<typeof target>();
  const ids = editing?.sections.map(({ id }) => id) ?? [];
  // What is open in a section is remembered by the section's id, so it stays open through a move.
  const keyOf = (field: string): string => field.replace(/^sections\.(\d+)/, (_place, index) => `#${ids[index]}`);
  const isOpen = (field: string): boolean => open.has(keyOf(field));
  function toggle(field: string, opens: boolean): void {
    const key = keyOf(field);
    setOpen((before) => new Set(opens ? [...before, key] : [...before].filter((other) => other !== key)));
  }
  const targetId = target && idOf(target.field.replace(/^#(.+)/, (_anchor, id) => `sections.${ids.indexOf(id)}`));

  if (target !== reached) {
    const steps = target?.field.split(".") ?? [];
    setReached(target);
    setOpen(new Set(steps.map((_step, index) => keyOf(steps.slice(0, index + 1).join(".")))));
  }
  useEffect(() => {
    const control = document.getElementById(targetId ?? "");
    control?.focus({ preventScroll: true });
    // A section's fields are under its row, so the row goes to the top of the list. The window stays put.
    const list = reached?.field.startsWith("#") && control?.closest("section");
    if (list && control) list.scrollTop += control.getBoundingClientRect().top - list.getBoundingClientRect().top - 80;
    control?.scrollIntoView({ block: "nearest", behavior: "instant" });
    if (control instanceof HTMLTextAreaElement) control.setSelectionRange(control.value.length, control.value.length);
  }, [reached]);

  return (
    <FormContext value={{ set, mistakes, hints, isOpen, toggle }}>
      <div className="grid grid-cols-1 gap-3 [&_:is(textarea,select,button)]:scroll-my-28">
        <Fields group={schema} path={[]} value={data} editing={editing} own={own} />
      </div>
    </FormContext>
  );
}
