import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { leadFormsQuery } from "../data/queries";

interface FormChoiceProps {
  /** A slug, or empty for all forms. */
  value: string;
  onChange(slug: string): void;
}

export function FormChoice({ value, onChange }: FormChoiceProps): ReactElement {
  const { data = [] } = useQuery({ ...leadFormsQuery, refetchOnMount: "always" });
  return (
    <select
      aria-label="Form"
      value={value}
      onChange={({ target }) => onChange(target.value)}
      className="control min-h-11 w-36 bg-white py-1 text-small max-sm:grow"
    >
      <option value="">All forms</option>
      {data.map(({ slug, title, removed }) => (
        <option key={slug} value={slug}>
          {removed ? `${title} (removed)` : title}
        </option>
      ))}
    </select>
  );
}
