import type { ReactElement, ReactNode } from "react";
import type { Scene } from "~/site/pictures";
import { Picture } from "../ui/picture";

interface NoticeProps {
  scene: Scene;
  title: string;
  text: string;
  children?: ReactNode;
}

/** A whole page that is one centered card. */
export function Notice({ scene, title, text, children }: NoticeProps): ReactElement {
  return (
    <section className="ground-paper grid grow grid-cols-1 place-items-center px-5 py-12 lg:py-20">
      <div className="card w-full max-w-xl overflow-hidden text-center">
        <Picture scene={scene} eager className="stage aspect-[2/1] w-full object-contain p-2" />
        <div className="p-6 sm:p-10">
          <h1 className="text-heading">{title}</h1>
          <p className="mt-3 text-muted">{text}</p>
          {children}
        </div>
      </div>
    </section>
  );
}
