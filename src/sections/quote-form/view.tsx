import type { ReactElement } from "react";
import { QuoteForm } from "~/web/forms/quote-form";
import { FormLayout } from "~/web/layout/form-layout";
import type { Props } from "../section";

export function View(section: Props<"quote-form">): ReactElement {
  return (
    <FormLayout {...section} island="quote">
      <QuoteForm />
    </FormLayout>
  );
}
