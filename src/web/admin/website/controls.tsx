import { useQuery } from "@tanstack/react-query";
import { type ComponentType, lazy, type ReactElement, Suspense, useRef, useState } from "react";
import * as z from "zod/mini";
import type { Question } from "~/domain/forms/form";
import { type Categories, findCategory } from "~/site/articles/categories";
import type { Schema } from "~/site/field-kinds";
import type { Control } from "~/site/fields";
import { formPrefix } from "~/site/forms";
import { iconNames } from "~/site/icons";
import type { Language } from "~/site/languages";
import { plainName } from "~/site/naming";
import { paths } from "~/site/paths";
import { Icon } from "../../ui/icon";
import { queryOf } from "../data/call";
import { UploadDialog } from "./files/upload-dialog";
import { type Target, useLinkTargets, usePages } from "./link-targets";
import { PictureControl, SceneControl } from "./pictures/picture-controls";
import { documentsQuery } from "./queries";

/** The form draws the label, for `id`, and any mistake. A control that is emptied reports `""`. */
export interface ControlProps<Value = string> {
  id: string;
  label: string;
  value: Value;
  onChange(value: Value): void;
  field: Schema;
  /** Whether it may be left empty. */
  optional: boolean;
  invalid?: boolean;
}

export const inputStyle = "control min-h-11 py-2";

function Text({ id, value, onChange, invalid }: ControlProps): ReactElement {
  // A box that grows, so that a long line is all in view. Line ends mean nothing on the page.
  return (
    <textarea
      id={id}
      rows={1}
      value={value}
      aria-invalid={invalid}
      aria-describedby={`${id}-mistake`}
      onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      onChange={({ target }) => onChange(target.value.replaceAll("\n", " "))}
      className={`${inputStyle} field-sizing-content resize-none`}
    />
  );
}

function Choose({
  id,
  value,
  onChange,
  optional,
  invalid,
  options,
}: ControlProps & { options: [value: string, label: string][] }): ReactElement {
  const isListed = options.some(([option]) => option === value);
  return (
    <select
      id={id}
      value={value}
      aria-invalid={invalid}
      aria-describedby={`${id}-mistake`}
      onChange={({ target }) => onChange(target.value)}
      className={inputStyle}
    >
      {(optional || !value) && <option value="">{optional ? "None" : "Choose one"}</option>}
      {value && !isListed && <option>{value}</option>}
      {options.map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
    </select>
  );
}

const languageNames: Record<string, string> = { en: "English", es: "Spanish" } satisfies Record<Language, string>;

function Choice(props: ControlProps): ReactElement {
  const options = props.field instanceof z.ZodMiniEnum ? Object.values(props.field.def.entries).map(String) : [];
  return (
    <Choose
      {...props}
      options={options.map((option) => [
        option,
        languageNames[option] ?? (/^[a-z-]+$/.test(option) ? plainName(option) : option),
      ])}
    />
  );
}

function ServiceChoice(props: ControlProps): ReactElement {
  const prefix = `${paths.services}/`;
  const services = usePages().filter(([path]) => path.startsWith(prefix));
  const options = services.map(([path, title]): [string, string] => [path.slice(prefix.length), title]);
  const { data: documents } = useQuery({ ...documentsQuery, refetchOnMount: false });
  const { value } = props;
  if (value && !options.some(([slug]) => slug === value)) {
    // A service keeps its place in a list while it is off the site, or after its address has changed.
    const chosen = documents?.find(({ id }) => id === `service.${value}`);
    const title = chosen?.title ?? plainName(value);
    options.unshift([value, chosen?.live === false ? `${title} (off the site)` : title]);
  }
  return <Choose {...props} options={options} />;
}

function FormChoice(props: ControlProps): ReactElement {
  const { data: documents = [] } = useQuery({ ...documentsQuery, refetchOnMount: false });
  const options = documents
    .filter(({ id }) => id.startsWith(formPrefix))
    .map(({ id, title, live }): [string, string] => [
      id.slice(formPrefix.length),
      live ? title : `${title} (not published)`,
    ]);
  return <Choose {...props} options={options} />;
}

function ContactChoice(props: ControlProps): ReactElement {
  const { data: contact } = useQuery({
    ...queryOf("GET /api/admin/content/:id", { params: { id: "form.contact" } }),
    gcTime: 0,
  });
  const questions = (contact?.data.questions ?? []) as Question[];
  const { choices = [] } = questions.find(({ id }) => id === "servicesInterested") ?? {};
  return <Choose {...props} options={choices.map(({ id, label }) => [id, label])} />;
}

function TwinChoice(props: ControlProps): ReactElement {
  const { data: documents = [] } = useQuery({ ...documentsQuery, refetchOnMount: false });
  const drafts = documents.flatMap(({ draftPath, title }): Target[] =>
    draftPath ? [[draftPath, `${title} (draft)`]] : [],
  );
  const pages = usePages().filter(([path]) => !path.startsWith(`${paths.blog}/`));
  return <Choose {...props} options={[...pages, ...drafts].sort(([, a], [, b]) => a.localeCompare(b))} />;
}

function CategoryChoice(props: ControlProps): ReactElement {
  const { data: blog } = useQuery({
    ...queryOf("GET /api/admin/content/:id", { params: { id: "page.blog" } }),
    gcTime: 0,
  });
  const categories = (blog?.data.categories ?? []) as Categories;
  const value = findCategory(categories, props.value) ?? props.value;
  return <Choose {...props} value={value} options={categories.map(({ name }) => [name, name])} />;
}

const [elsewhere, upload] = ["elsewhere", "upload"];

function Link(props: ControlProps): ReactElement {
  const { value, onChange, label } = props;
  const targets = useLinkTargets();
  const [uploading, setUploading] = useState(false);
  const [typing, setTyping] = useState(false);
  const isTyped = typing || (value !== "" && !targets.some(([path]) => path === value));

  function choose(chosen: string): void {
    setUploading(chosen === upload);
    if (chosen === upload) return;
    setTyping(chosen === elsewhere);
    onChange(chosen === elsewhere ? value : chosen);
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <Choose
        {...props}
        value={isTyped ? elsewhere : value}
        onChange={choose}
        options={[...targets, [upload, "Upload a file..."], [elsewhere, "Another address..."]]}
      />
      {uploading && <UploadDialog onUploaded={({ url }) => choose(url)} onClose={() => setUploading(false)} />}
      {isTyped && (
        <input
          aria-label={`${label}: address`}
          placeholder="https://"
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          value={value}
          onFocus={() => setTyping(true)}
          onChange={({ target }) => onChange(target.value.trim().replace(/^www\./i, "https://$&"))}
          className={`${inputStyle} font-mono text-sm`}
        />
      )}
    </div>
  );
}

function IconChoice({ id, label, value, onChange, optional }: ControlProps): ReactElement {
  const [open, setOpen] = useState(false);
  const chosen = iconNames.find((name) => name === value);
  function choose(name: string): void {
    onChange(name);
    setOpen(false);
    document.getElementById(id)?.focus();
  }
  return (
    <>
      <button
        id={id}
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className={`${inputStyle} flex items-center gap-3 text-left`}
      >
        {chosen && <Icon name={chosen} size={20} className="text-accent" />} {chosen ? plainName(chosen) : "None"}
      </button>
      {open && (
        <fieldset
          aria-label={`${label} choices`}
          className="mt-2 grid max-h-56 grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] overflow-y-auto rounded-md border border-line p-1"
        >
          {optional && (
            <button type="button" onClick={() => choose("")} className="h-11 rounded text-sm hover:bg-paper">
              None
            </button>
          )}
          {iconNames.map((name) => (
            <button
              key={name}
              type="button"
              title={plainName(name)}
              aria-pressed={name === value}
              onClick={() => choose(name)}
              className="grid h-11 place-items-center rounded hover:bg-paper aria-pressed:bg-ink aria-pressed:text-white"
            >
              <Icon name={name} size={20} />
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}

function nativeInput(type: "date" | "color"): ComponentType<ControlProps> {
  return ({ id, value, onChange }) => (
    <input id={id} type={type} value={value} onChange={({ target }) => onChange(target.value)} className={inputStyle} />
  );
}

const MarkdownControl = lazy(() => import("./articles/markdown-control"));

function Prose(props: ControlProps): ReactElement {
  const { id, value, onChange } = props;
  // Rich text reads its value once, so it starts again when that is changed from elsewhere.
  const shown = useRef({ value, start: 0 });
  if (shown.current.value !== value) shown.current = { value, start: shown.current.start + 1 };
  // A click in the preview can ask for the cursor before the editor has loaded.
  const [isAwaited, setAwaited] = useState(false);
  function change(text: string): void {
    shown.current.value = text;
    onChange(text);
  }
  return (
    <Suspense
      fallback={
        <textarea
          id={id}
          readOnly
          value={value}
          onFocus={() => setAwaited(true)}
          className={`${inputStyle} h-32 resize-none`}
        />
      }
    >
      <MarkdownControl
        key={shown.current.start}
        {...props}
        onChange={change}
        small
        autoFocus={isAwaited && shown.current.start === 0}
      />
    </Suspense>
  );
}

/** What each kind of field is edited with. */
export const controls: Record<Exclude<Control, "fixed">, ComponentType<ControlProps>> = {
  line: Text,
  paragraph: Text,
  prose: Prose,
  markdown: (props) => (
    <Suspense fallback={<div className="control h-96" />}>
      <MarkdownControl {...props} />
    </Suspense>
  ),
  category: CategoryChoice,
  link: Link,
  twin: TwinChoice,
  icon: IconChoice,
  scene: SceneControl,
  picture: PictureControl,
  service: ServiceChoice,
  form: FormChoice,
  contactChoice: ContactChoice,
  choice: Choice,
  date: nativeInput("date"),
  color: nativeInput("color"),
  timeZone: (props) => (
    <Choose {...props} options={Intl.supportedValuesOf("timeZone").map((zone) => [zone, zone.replaceAll("_", " ")])} />
  ),
};
