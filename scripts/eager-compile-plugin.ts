import type { Plugin } from "vite";

/** Has Chromium compile the panel's script on another thread as it arrives, and not piece by piece while it draws. */
export function eagerCompile(): Plugin {
  return {
    name: "eager-compile",
    applyToEnvironment: ({ name }) => name === "admin",
    generateBundle: {
      // The hint counts only on the first line, and Vite puts a line ahead of any banner.
      order: "post",
      handler(_options, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === "chunk" && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
  };
}
