import type { ReactElement } from "react";
import { ContactDetails } from "~/web/layout/contact-details";
import { Actions } from "~/web/ui/actions";
import type { Props } from "../section";

export function View({ buttons }: Props<"contact-details">): ReactElement {
  return (
    <>
      <ContactDetails show={["phone", "email"]} className="sm:grid-cols-2" />
      <Actions actions={buttons} className="mt-6" />
    </>
  );
}
