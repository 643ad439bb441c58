// While a login has lapsed, the panel is off the page but stays mounted, so that nothing typed in it is lost.
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";

const pauseMs = 1500;

/** Follows `wanted`, but turns true only at a pause in the typing, so that a sentence ends in the field it began in. */
export function useAtPause(wanted: boolean): boolean {
  const typedAt = useRef(-Infinity);
  const [paused, setPaused] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function wait(): void {
      clearTimeout(timer);
      if (wanted) timer = setTimeout(() => setPaused(true), typedAt.current + pauseMs - performance.now());
    }
    function typed(): void {
      typedAt.current = performance.now();
      wait();
    }
    setPaused(false);
    wait();
    addEventListener("input", typed, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("input", typed, true);
    };
  }, [wanted]);
  return wanted && paused;
}

export function SetAside({ aside, children }: { aside: boolean; children: ReactNode }): ReactElement {
  const place = useRef<HTMLDivElement>(null);
  const focused = useRef<HTMLElement>(null);
  const [box] = useState(() => Object.assign(document.createElement("div"), { className: "contents" }));
  useLayoutEffect(() => {
    if (aside) return;
    place.current?.append(box);
    // A dialog that has left the page is still open, but no longer modal.
    for (const dialog of box.querySelectorAll<HTMLDialogElement>("dialog[open]")) {
      dialog.open = false;
      dialog.showModal();
    }
    focused.current?.focus();
    return () => {
      focused.current = box.querySelector(":focus");
      box.remove();
    };
  }, [aside, box]);
  return (
    <div ref={place} className="contents">
      {createPortal(children, box)}
    </div>
  );
}
