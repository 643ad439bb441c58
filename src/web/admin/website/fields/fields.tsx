// Walks a schema, and draws each group, list and single field in it.
import { Plus, Trash2 } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import * as z from "zod/mini";
import { valueAt } from "~/site/data-paths";
import { blankOf, boundsOf, isHidden, kindOf, optionFor, type Schema } from "~/site/field-kinds";
import { isUnion } from "~/site/fields";
import { plainName } from "~/site/naming";
import { ActionButton } from "../../ui/action-button";
import { Select } from "./choices";
import { EntryTools, offerUndo } from "./entry-tools";
import { type FieldProps, Part, type Path, Tool, useForm } from "./form-parts";
import { Leaf } from "./leaf";

export interface FieldsProps {
  group: z.ZodMiniObject;
  path: Path;
  value: unknown;
  only?: (string | false)[];
  /** Fields that have an editor of their own. */
  own?: Record<string, ReactNode>;
}

export function Fields({ group, path, value, only, own }: FieldsProps): ReactNode {
  return Object.entries<Schema>(group.shape).map(([key, field]) => {
    if (own?.[key]) return own[key];
    if (isHidden(field) || (only && !only.includes(key))) return null;
    const label = kindOf(field).label ?? plainName(key);
    return <Field key={key} field={field} path={[...path, key]} value={valueAt(value, [key])} label={label} />;
  });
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
        <Entries {...props} list={schema} />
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

function Entries({ list, field, path, value, label }: FieldProps & { list: z.ZodMiniArray }): ReactElement {
  const { set, toggle } = useForm();
  const items: unknown[] = Array.isArray(value) ? value : [];
  const { optional } = kindOf(field);
  const { min, max } = boundsOf(list);
  const { element } = list.def;

  function add(kind: Schema): void {
    set(path, [...items, blankOf(kind)]);
    toggle([...path, items.length].join("."), true);
  }

  return (
    <>
      {items.map((item, index) => {
        const kind = (isUnion(element) && kindOf(optionFor(element, item)).label) || `${index + 1}.`;
        const name = `entry ${index + 1} of ${label}`;
        const tools = min < max && (
          <EntryTools {...{ items, index, name, path, optional }} canRemove={optional || items.length > min} />
        );
        return <Field key={index} field={element} path={[...path, index]} value={item} label={kind} tools={tools} />;
      })}
      {items.length < max &&
        (isUnion(element) ? (
          <Select
            aria-label={`Add to ${label}`}
            unlisted="Add..."
            options={element.def.options.map((kind, index) => [`${index}`, kindOf(kind).label ?? `Kind ${index + 1}`])}
            onChoose={(index) => add(element.def.options[Number(index)] as Schema)}
          />
        ) : (
          <ActionButton icon={Plus} className="justify-self-start" onClick={() => add(element)}>
            Add<span className="sr-only"> to {label}</span>
          </ActionButton>
        ))}
    </>
  );
}
