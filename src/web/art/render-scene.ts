import type { SceneName } from "~/site/scene-names";
import type { Scene } from "./kit/figure";
import { toSvg } from "./kit/to-svg";
import * as table from "./scene-list";

interface RenderedScene {
  svg: string;
  alt: string;
}

export const scenes: Record<SceneName, Scene> = table;
export const sceneSize = { width: 800, height: 600 };

const drawn = new Map<SceneName, RenderedScene>();

/** A standalone SVG document with a transparent background, for a dark ground. `repaint` gives it a brand's colors. */
export function renderScene(name: SceneName): RenderedScene {
  const { alt, draw } = scenes[name];
  const scene = drawn.get(name) ?? { svg: toSvg(draw(), sceneSize), alt };
  drawn.set(name, scene);
  return scene;
}
