import { createHash } from "node:crypto";
import type { ReactElement } from "react";
import { colorsParameter } from "~/site/palette";
import {
  isPicture,
  type PictureDetails,
  type Pictures,
  pictureIdOf,
  picturePath,
  pictureSrcSet,
  type Scene,
} from "~/site/pictures";
import type { SceneName } from "~/site/scene-names";
import { renderScene, sceneSize, scenes } from "../art/render-scene";
import { useEnglish, useSite } from "../site-context";

const described = new Map<SceneName, { path: string; alt: string }>();

function describe(name: SceneName): { path: string; alt: string } {
  const known = described.get(name);
  if (known) return known;
  const { svg, alt } = renderScene(name);
  const version = createHash("sha256").update(svg).digest("hex").slice(0, 8);
  const description = { path: `/art/${name}.svg?v=${version}`, alt };
  described.set(name, description);
  return description;
}

export function sceneAlt(scene: Scene, pictures: Pictures): string {
  return isPicture(scene) ? (pictures[pictureIdOf(scene)]?.alt ?? "") : scenes[scene].alt;
}

interface PictureProps {
  scene: Scene;
  /** For a picture in the first screen, which must not wait to be scrolled to. */
  eager?: boolean;
  /** For a logo, which is never cropped. */
  whole?: boolean;
  className?: string;
}

/** No place is wider than half of a desktop's page. */
const widestPlace = "(min-width: 64rem) 40rem, min(100vw - 2.5rem, 36rem)";

/** A drawing or an upload, in the same box. A drawing is made for a dark ground: put it in a `stage`, or on ink. */
export function Picture({ scene, eager = false, whole = false, className = "" }: PictureProps): ReactElement {
  const { documents, pictures } = useSite();
  const english = useEnglish();
  const loading = eager ? ({ fetchPriority: "high" } as const) : ({ loading: "lazy" } as const);
  if (!isPicture(scene)) {
    const { path, alt } = describe(scene);
    return (
      <img
        src={`${path}&${colorsParameter(documents.brand)}`}
        alt={alt}
        lang={english}
        {...sceneSize}
        {...loading}
        className={className}
      />
    );
  }
  const id = pictureIdOf(scene);
  // Every picture in a document was checked when the site was built.
  const picture = pictures[id] as PictureDetails;
  return (
    <img
      src={picturePath(id, 800)}
      srcSet={pictureSrcSet(id, picture)}
      sizes={widestPlace}
      alt={picture.alt}
      width={picture.width}
      height={picture.height}
      {...loading}
      className={`${whole || picture.transparent ? "cutout" : "photo"} ${className}`}
    />
  );
}
