import type { ReactElement, ReactNode } from "react";
import type { Ground } from "~/sections/kind";
import type { SectionCopy } from "~/site/field-groups";
import type { Scene } from "~/site/pictures";
import { Picture } from "../ui/picture";
import { Prose } from "./prose";
import { Band, Heading } from "./section";

interface SplitProps {
  id?: string;
  ground?: Ground;
  copy: SectionCopy;
  /** A scene's name, or anything else to stand beside the text. */
  aside: Scene | ReactNode;
  asideFirst?: boolean;
  children?: ReactNode;
}

/** An explanation: text beside a picture or an example. */
export function Split({ copy, aside, asideFirst = false, children, ...band }: SplitProps): ReactElement {
  return (
    <Band {...band}>
      <div className="grid grid-cols-1 items-center gap-x-20 gap-y-9 lg:grid-cols-2 print:grid-cols-2 print:gap-x-10 print:break-inside-avoid">
        <div className="grid grid-cols-1 gap-5">
          <Heading eyebrow={copy.eyebrow} title={copy.title} />
          {copy.intro && <Prose html={copy.intro} />}
          {children}
        </div>
        <div className={asideFirst ? "lg:order-first" : undefined}>
          {typeof aside === "string" ? (
            <Picture scene={aside as Scene} className="stage w-full rounded-card p-4 lg:p-6" />
          ) : (
            aside
          )}
        </div>
      </div>
    </Band>
  );
}
