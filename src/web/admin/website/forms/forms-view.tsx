import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { formPrefix } from "~/site/forms";
import { call } from "../../data/call";
import { goTo } from "../../desk-location";
import { FormButton } from "../../ui/dialog-button";
import { Field } from "../../ui/form";
import { LoadState } from "../../ui/load-state";
import { Panel } from "../../ui/panel";
import { DocumentRows } from "../document-rows";
import { documentsQuery, editorAt } from "../queries";
import { templates } from "./templates";

async function make(field: (name: string) => string): Promise<void> {
  const template = templates[field("template") as keyof typeof templates];
  const body = {
    ...template,
    title: field("title"),
    questions: template.questions.map((question) => ({ ...question })),
  };
  goTo(editorAt((await call("POST /api/admin/forms", { body })).id));
}

export function FormsView(): ReactElement {
  const { data, error } = useQuery(documentsQuery);
  if (!data) return <LoadState what="the forms" error={error} />;
  const forms = data.filter(({ id }) => id.startsWith(formPrefix)).sort((a, b) => a.title.localeCompare(b.title));
  return (
    <Panel
      title="Forms"
      wide
      aside={
        <FormButton label="New Form" icon={Plus} primary title="Make a new form" button="Make Form" submit={make}>
          <Field label="Name" name="title" required pattern=".*\S.*" maxLength={120} autoComplete="off" />
          <Field
            label="Start from"
            name="template"
            options={Object.keys(templates).map((name) => [name, name])}
            hint="It starts as a draft. Visitors see nothing until you publish it."
          />
        </FormButton>
      }
    >
      <DocumentRows entries={forms} />
    </Panel>
  );
}
