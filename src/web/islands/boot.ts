// Inlined in each page that has an island, because it must run even when the page's script files are gone.
import { recall, remember, watchAnswers, writeAnswers } from "../client/draft";
import { reportMissingScript } from "../client/missing-script";
import { openExtras } from "./open-extras";
import { recoverFromMissingScripts } from "./recovery";

/** Someone who only reads the page never fetches React. */
function firstIntent(island: Element): Promise<unknown> {
  return new Promise((resolve) => {
    for (const type of ["pointermove", "pointerdown", "focusin", "input", "click"])
      island.addEventListener(type, resolve, { once: true });
  });
}

async function loadScripts(): Promise<void> {
  const { islandScripts = "", islandPreloads } = document.body.dataset;
  // All at once: found one import at a time, they would cost a slow phone several round trips.
  for (const href of islandPreloads?.split(" ") ?? [])
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  for (const url of islandScripts.split(" ")) await import(/* @vite-ignore */ url);
}

const island = document.querySelector("[data-island]") as HTMLElement;
// A press of the button before React arrives is noted here, and `hydrate-form.tsx` repeats it.
island.addEventListener("submit", () => island.toggleAttribute("data-submitted", true));
writeAnswers(recall("answers"));
watchAnswers((answers) => remember("answers", answers || null));
const isBegun =
  openExtras() ||
  recall("answers") ||
  recall("reloaded") !== null ||
  /[?&]service=/.test(location.search) ||
  island.matches("[data-island=admin], :focus-within");
recoverFromMissingScripts();
(isBegun ? loadScripts() : firstIntent(island).then(loadScripts)).catch(reportMissingScript);
