import * as z from "zod/mini";
import { labelled, line, optional, scene } from "~/site/fields";
import { videoAt } from "~/site/video";
import { headed } from "../kind";

const address = line.check(
  z.refine(
    (pasted) => Boolean(videoAt(pasted)),
    "is not a video on YouTube or Vimeo; open the video and copy its address",
  ),
);

export default headed(
  {
    label: "Video",
    shelf: "Basics",
    layouts: ["text-left", "text-right", "heading-above"],
    start: { title: "See how we work" },
    pictured: { address: "vimeo.com/1", cover: "campus" },
  },
  {
    address: labelled("Address on YouTube or Vimeo", optional(address)),
    cover: labelled("Picture shown until it is played", optional(scene)),
  },
);
