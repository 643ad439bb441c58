import { heading } from "~/site/field-groups";
import { framed } from "./kind";

/** An offer to one kind of client, with its picture. */
export const pitch = { ...heading.shape, scene: framed.scene, features: framed.features, actions: framed.actions };
