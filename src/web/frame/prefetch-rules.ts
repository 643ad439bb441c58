/** Speculation rules: the browser fetches a page once the visitor hovers over or presses its link. */
export const prefetchRules: string = JSON.stringify({
  prefetch: [
    {
      where: {
        and: [{ href_matches: "/*" }, { not: { selector_matches: "[download], [target], [href^=\\/files\\/]" } }],
      },
      eagerness: "moderate",
    },
  ],
});
