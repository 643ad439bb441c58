import type { ReactElement } from "react";
import { ClosingCall } from "~/web/layout/closing-call";
import { LanguageContext, useDocument, useEnglish } from "~/web/site-context";
import type { Props } from "../section";

export function View({ id }: Props<"shared-call">): ReactElement {
  const { closing } = useDocument("shared");
  const lang = useEnglish();
  return (
    <LanguageContext value="en">
      <ClosingCall id={id} lang={lang} {...closing} />
    </LanguageContext>
  );
}
