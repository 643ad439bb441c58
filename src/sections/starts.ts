// Neutral wording that several kinds start with. It names no client, figure or promise.
import { paths } from "~/site/paths";

export const benefits = [
  { title: "A clear plan", description: "You know what will be done, and why, before the work begins." },
  { title: "Work that fits", description: "We start from how your organization runs today." },
  { title: "Plain answers", description: "We explain each choice in everyday words." },
];

export const stages = [
  { title: "Talk", description: "Tell us what you have and what you need." },
  { title: "Plan", description: "We agree on the work and its order." },
  { title: "Deliver", description: "We do the work and show you the result." },
];

export const getInTouch = { label: "Get in Touch", href: paths.contact };

export const invitation = {
  title: "Built around the way you work",
  intro: "Every organization is different, so we begin by listening.",
  scene: "campus",
  features: benefits.map(({ title }) => title),
  actions: [getInTouch],
};
