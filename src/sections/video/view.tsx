import { Play } from "lucide-react";
import type { ReactElement } from "react";
import { unmarked } from "~/site/marks";
import { videoAt } from "~/site/video";
import { useDocument, useWords } from "~/web/site-context";
import { Embed } from "~/web/ui/embed";
import { Picture } from "~/web/ui/picture";
import type { Props, SectionOf } from "../section";

export const embedOf = ({ address = "" }: SectionOf<"video">): string | undefined => videoAt(unmarked(address))?.embed;

export function View({ title, address = "", cover }: Props<"video">): ReactElement {
  const words = useWords();
  const { comingSoon } = useDocument("labels");
  const video = videoAt(unmarked(address));
  return (
    <div className="stage relative grid aspect-video w-full max-w-4xl place-items-center rounded-card">
      {cover && <Picture scene={cover} className="absolute inset-0 size-full rounded-card object-contain" />}
      {video ? (
        <Embed {...video} title={title} className="grid place-items-center">
          <span className="grid size-18 place-items-center rounded-full bg-white text-ink shadow-lg group-hover:bg-signal">
            <Play size={28} className="ml-1 fill-current" />
          </span>
          <span className="absolute bottom-3 left-3 rounded bg-ink px-2.5 py-1 text-sm font-semibold text-white">
            {`${words.playFrom} ${video.host}`}
            <span className="sr-only">{`: ${title}`}</span>
          </span>
        </Embed>
      ) : (
        <p className="relative rounded bg-ink px-3 py-1.5 font-semibold text-white">{comingSoon}</p>
      )}
    </div>
  );
}
