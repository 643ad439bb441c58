import { paths as sitePaths } from "~/site/paths";

/** The shipped addresses that tests go to. */
export const paths = {
  ...sitePaths,
  quote: "/penetration-testing-quote",
  quoteThanks: "/penetration-testing-thank-you",
};
