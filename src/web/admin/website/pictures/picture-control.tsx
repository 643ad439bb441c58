import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { plainName } from "~/site/naming";
import { isPicture, pictureIdOf, picturePath } from "~/site/pictures";
import { sceneNames } from "~/site/scene-names";
import { ActionButton } from "../../ui/action-button";
import type { ControlProps } from "../fields/form-parts";
import { picturesQuery } from "../queries";
import { PictureDialog } from "./picture-dialog";
import { Tile, Tiles, thumbnailStyle } from "./tiles";

const drawingPath = (name: string): string => `/art/${name}.svg`;

function Chosen({ value }: { value: string }): ReactElement {
  const { data: pictures } = useQuery({ ...picturesQuery, refetchOnMount: false });
  if (!value) return <span className="px-2">Choose a picture</span>;
  const upload = pictures?.find(({ id }) => id === pictureIdOf(value));
  return (
    <>
      <span className="w-24 shrink-0">
        {isPicture(value) ? (
          <img src={picturePath(pictureIdOf(value), 400)} alt="" className={thumbnailStyle} />
        ) : (
          <img src={drawingPath(value)} alt="" className="stage aspect-[4/3] w-full rounded-md" />
        )}
      </span>
      <span className="line-clamp-3 grow wrap-anywhere">{isPicture(value) ? upload?.alt : plainName(value)}</span>
      <span className="px-2 text-sm font-semibold text-accent">Change</span>
    </>
  );
}

/** An uploaded picture or, with `drawings`, also one of those. */
export function PictureControl(props: ControlProps & { drawings?: boolean }): ReactElement {
  const { id, label, value, onChange, optional, drawings } = props;
  const [open, setOpen] = useState<"drawings" | "photos">();
  function choose(scene: string): void {
    onChange(scene);
    setOpen(undefined);
    document.getElementById(id)?.focus();
  }
  return (
    <>
      <button
        id={id}
        type="button"
        aria-expanded={drawings && open === "drawings"}
        aria-haspopup={drawings ? undefined : "dialog"}
        aria-describedby={`${id}-mistake`}
        onClick={() => setOpen(open ? undefined : drawings ? "drawings" : "photos")}
        className="control flex min-h-11 items-center gap-3 p-2 text-left"
      >
        <Chosen value={value} />
      </button>
      {open === "drawings" && (
        <Tiles label={`${label} choices`}>
          {sceneNames.map((name) => (
            <Tile
              key={name}
              isDrawing
              src={drawingPath(name)}
              name={plainName(name)}
              chosen={name === value}
              onClick={() => choose(name)}
            />
          ))}
        </Tiles>
      )}
      {drawings && (
        <ActionButton className="mt-2 mr-2" onClick={() => setOpen("photos")}>
          Use a photo
        </ActionButton>
      )}
      {optional && value && (
        <ActionButton className="mt-2" onClick={() => onChange("")}>
          Remove<span className="sr-only"> {label}</span>
        </ActionButton>
      )}
      {open === "photos" && (
        <PictureDialog onPick={(picture) => choose(`picture:${picture.id}`)} onClose={() => setOpen(undefined)} />
      )}
    </>
  );
}
