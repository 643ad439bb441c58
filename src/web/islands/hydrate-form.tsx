import { type ReactElement, startTransition, useEffect, useLayoutEffect } from "react";
import { hydrateRoot } from "react-dom/client";
import { focusedControl, readAnswers, refocus, watchAnswers, writeAnswers } from "../client/draft";
import { showFallback } from "./recovery";

/** Hydrates a form without losing what was done before React came, and keeps the text if React gives up. */
export function hydrateForm(container: HTMLElement, form: ReactElement): void {
  const serverForm = container.querySelector("form");
  const serverMarkup = container.cloneNode(true);
  let answers = readAnswers();
  watchAnswers((latest) => (answers = latest));

  function Handover(): ReactElement {
    const focused = focusedControl();
    // Translated text does not match the server's, so React draws the form anew.
    useLayoutEffect(() => {
      if (serverForm?.isConnected) return;
      writeAnswers(answers);
      const foldsBefore = serverForm?.querySelectorAll("details");
      for (const [index, fold] of container.querySelectorAll("details").entries())
        fold.open = Boolean(foldsBefore?.[index]?.open);
      refocus(focused);
    }, [focused]);
    useEffect(() => {
      if (container.hasAttribute("data-submitted")) container.querySelector("form")?.requestSubmit();
    }, []);
    return form;
  }

  function onUncaughtError(error: unknown): void {
    reportError(error);
    container.replaceWith(serverMarkup);
    writeAnswers(answers);
    showFallback();
  }

  function onRecoverableError(error: unknown): void {
    if (!serverForm?.querySelector("font")) reportError(error);
  }

  // In slices, so that the page stays responsive. Typing meanwhile makes React start over and finish at once.
  startTransition(() => {
    hydrateRoot(container, <Handover />, { onUncaughtError, onRecoverableError });
  });
}
