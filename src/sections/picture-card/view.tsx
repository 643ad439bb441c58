import type { ReactElement } from "react";
import { Pitch } from "~/web/layout/pitch";
import { Band } from "~/web/layout/section";
import { Picture } from "~/web/ui/picture";
import type { Props } from "../section";

export function View(section: Props<"picture-card">): ReactElement {
  return (
    <Band id={section.id} ground={section.ground}>
      <div className="card grid grid-cols-1 overflow-hidden lg:grid-cols-[7fr_5fr] print:grid-cols-[2fr_1fr]">
        <div className="p-6 sm:p-10">
          <Pitch {...section} />
        </div>
        <Picture scene={section.scene} className="stage size-full object-contain p-4 max-lg:max-h-80 lg:p-6" />
      </div>
    </Band>
  );
}
