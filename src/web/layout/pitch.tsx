import type { ReactElement, ReactNode } from "react";
import type * as z from "zod/mini";
import type { Ground } from "~/sections/kind";
import type { pitch } from "~/sections/pitch";
import type { Group } from "~/site/fields";
import { Actions } from "../ui/actions";
import { Checklist } from "../ui/checklist";
import { Picture } from "../ui/picture";
import { Prose } from "./prose";
import { Band, Heading } from "./section";

type PitchCopy = z.infer<Group<typeof pitch>>;

export function Pitch({ eyebrow, title, intro, features, actions }: PitchCopy): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-5">
      <Heading eyebrow={eyebrow} title={title} />
      {intro && <Prose html={intro} className="max-w-2xl" />}
      {features && <Checklist items={features} />}
      {actions && <Actions actions={actions} className="mt-2" />}
    </div>
  );
}

interface ExhibitProps extends PitchCopy {
  id: string;
  ground: Ground;
  pictureFirst?: boolean;
  children: ReactNode;
}

/** A pitch and its picture, over an exhibit as wide as the page. */
export function Exhibit({ id, ground, pictureFirst, children, ...copy }: ExhibitProps): ReactElement {
  return (
    <Band id={id} ground={ground}>
      <div className="mb-12 grid grid-cols-1 items-center gap-x-20 gap-y-9 lg:mb-16 lg:grid-cols-2 print:mb-6 print:grid-cols-[2fr_1fr] print:break-inside-avoid">
        <Pitch {...copy} />
        <Picture
          scene={copy.scene}
          className={`stage w-full rounded-card p-4 lg:p-6 ${pictureFirst ? "lg:order-first" : ""}`}
        />
      </div>
      {children}
    </Band>
  );
}
