// The fields that are chosen from a list.
import { useQuery } from "@tanstack/react-query";
import type { HTMLAttributes, ReactElement } from "react";
import * as z from "zod/mini";
import type { Question } from "~/domain/forms/form";
import { type Categories, findCategory } from "~/site/articles/categories";
import { formPrefix } from "~/site/forms";
import type { Language } from "~/site/languages";
import { plainName } from "~/site/naming";
import { paths } from "~/site/paths";
import { byTitle, pagesOf, useDocuments } from "../link-targets";
import { documentQuery } from "../queries";
import { type ControlProps, inputFor, inputStyle } from "./form-parts";

export type Option = [value: string, label: string];

interface SelectProps extends HTMLAttributes<HTMLElement> {
  options: Option[];
  value?: string;
  /** Stands for a value that is none of the options. */
  unlisted?: string;
  onChoose(value: string): void;
}

/** With no `value`, it goes back to `unlisted` after each choice, as a list of things to add does. */
export function Select({ options, value = "", unlisted, onChoose, ...select }: SelectProps): ReactElement {
  return (
    <select className={inputStyle} {...select} value={value} onChange={({ target }) => onChoose(target.value)}>
      {!options.some(([option]) => option === value) && <option value={value}>{unlisted}</option>}
      {options.map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function Choose({
  value,
  onChange,
  optional,
  options,
  ...props
}: ControlProps & { options: Option[] }): ReactElement {
  const all: Option[] = optional ? [["", "None"], ...options] : options;
  return (
    <Select {...inputFor(props)} options={all} value={value} unlisted={value || "Choose one"} onChoose={onChange} />
  );
}

const languageNames: Record<string, string> = { en: "English", es: "Spanish" } satisfies Record<Language, string>;
const nameOf = (option: string): string =>
  languageNames[option] ?? (/^[a-z-]+$/.test(option) ? plainName(option) : option);

export function Choice(props: ControlProps): ReactElement {
  const options = props.field instanceof z.ZodMiniEnum ? Object.values(props.field.def.entries).map(String) : [];
  return <Choose {...props} options={options.map((option) => [option, nameOf(option)])} />;
}

export function ServiceChoice(props: ControlProps): ReactElement {
  const prefix = `${paths.services}/`;
  const documents = useDocuments();
  const services = pagesOf(documents).filter(([path]) => path.startsWith(prefix));
  const options = services.map(([path, title]): Option => [path.slice(prefix.length), title]);
  const { value } = props;
  if (value && !options.some(([slug]) => slug === value)) {
    // A service keeps its place in a list while it is off the site, or after its address has changed.
    const chosen = documents.find(({ id }) => id === `service.${value}`);
    const title = chosen?.title ?? plainName(value);
    options.unshift([value, chosen?.live === false ? `${title} (off the site)` : title]);
  }
  return <Choose {...props} options={options} />;
}

export function FormChoice(props: ControlProps): ReactElement {
  const options = useDocuments()
    .filter(({ id }) => id.startsWith(formPrefix))
    .map(({ id, title, live }): Option => [id.slice(formPrefix.length), live ? title : `${title} (not published)`]);
  return <Choose {...props} options={options} />;
}

export function ContactChoice(props: ControlProps): ReactElement {
  const questions = (useQuery(documentQuery("form.contact")).data?.data.questions ?? []) as Question[];
  const { choices = [] } = questions.find(({ id }) => id === "servicesInterested") ?? {};
  return <Choose {...props} options={choices.map(({ id, label }) => [id, label])} />;
}

export function TwinChoice(props: ControlProps): ReactElement {
  const documents = useDocuments();
  const drafts = documents.flatMap(({ draftPath, title }): Option[] =>
    draftPath ? [[draftPath, `${title} (draft)`]] : [],
  );
  const pages = pagesOf(documents).filter(([path]) => !path.startsWith(`${paths.blog}/`));
  return <Choose {...props} options={[...pages, ...drafts].sort(byTitle)} />;
}

export function CategoryChoice(props: ControlProps): ReactElement {
  const categories = (useQuery(documentQuery("page.blog")).data?.data.categories ?? []) as Categories;
  const value = findCategory(categories, props.value) ?? props.value;
  return <Choose {...props} value={value} options={categories.map(({ name }) => [name, name])} />;
}

export function TimeZoneChoice(props: ControlProps): ReactElement {
  const zones = Intl.supportedValuesOf("timeZone");
  return <Choose {...props} options={zones.map((zone) => [zone, zone.replaceAll("_", " ")])} />;
}
