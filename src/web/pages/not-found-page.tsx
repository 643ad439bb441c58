import type { ReactElement } from "react";
import { Notice } from "../layout/notice";
import { useDocument } from "../site-context";
import { Actions } from "../ui/actions";

export function NotFoundPage(): ReactElement {
  const { meta, title, text, actions } = useDocument("page.not-found");
  return (
    <Notice scene={meta.scene} title={title} text={text}>
      <Actions actions={actions} className="mt-7 justify-center" />
    </Notice>
  );
}
