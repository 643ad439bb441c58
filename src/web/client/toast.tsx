import { CircleAlert, CircleCheck, X } from "lucide-react";
import { type PointerEvent, type ReactElement, useEffect, useEffectEvent, useRef, useSyncExternalStore } from "react";

export interface ToastMessage {
  title: string;
  description?: string;
  variant?: "default" | "destructive";
  /** For a toast that asks something of the person: it waits until it is closed or replaced. */
  stays?: boolean;
  action?: { label: string; run(): void };
}

const displayMs = 5000;
const swipeThreshold = 50;

let current: (ToastMessage & { id: number }) | undefined;
let shown = 0;
const listeners = new Set<() => void>();

function setToast(toast: typeof current): void {
  current = toast;
  for (const listener of listeners) listener();
}

/** Shows a toast in place of the one before it. The island must render one `<Toaster />`. */
export function showToast(message: ToastMessage): void {
  setToast({ ...message, id: ++shown });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function Toaster(): ReactElement | null {
  // The server draws nothing, since a toast needs scripts.
  const toast = useSyncExternalStore(
    subscribe,
    () => current,
    () => null,
  );
  const list = useRef<HTMLOListElement>(null);
  /** Not `:hover`, which would hold a toast that appears under a resting pointer. */
  const pointedAt = useRef<typeof toast>(undefined);

  function close(): void {
    // Focus would otherwise fall to the top of the page.
    if (list.current?.matches(":focus-within")) list.current.focus();
    setToast(undefined);
  }

  const onKey = useEffectEvent(({ key }: KeyboardEvent) => {
    if (key === "F8") list.current?.focus();
    if (key === "Escape" && toast) close();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  useEffect(() => {
    if (!toast || toast.stays) return;
    // It waits for someone who is at it, or in another tab.
    const timer = setInterval(() => {
      const isInUse = pointedAt.current === toast || list.current?.matches(":focus-visible, :has(:focus-visible)");
      if (!isInUse && !document.hidden) setToast(undefined);
    }, displayMs);
    return () => clearInterval(timer);
  }, [toast]);

  if (toast === null) return null;
  return (
    <section aria-label="Notifications (F8)">
      <ol
        ref={list}
        tabIndex={-1}
        aria-live="assertive"
        onPointerMove={() => (pointedAt.current = toast)}
        onPointerLeave={() => (pointedAt.current = undefined)}
        className="fixed top-16 right-0 z-50 w-full max-w-104 p-4 outline-none empty:p-0 sm:top-auto sm:bottom-0"
      >
        {toast && <Toast key={toast.id} toast={toast} close={close} />}
      </ol>
    </section>
  );
}

function Toast({ toast, close }: { toast: ToastMessage; close(): void }): ReactElement {
  const { title, description, variant = "default", action } = toast;
  const destructive = variant === "destructive";
  const swipeStart = useRef<number>(undefined);
  const swiped = ({ clientX }: PointerEvent): number => Math.max(0, clientX - (swipeStart.current ?? clientX));

  function follow(event: PointerEvent<HTMLElement>): void {
    if (!event.buttons) swipeStart.current = undefined;
    // Not at once, which would take a click from the buttons.
    if (swiped(event) > swipeThreshold / 5) event.currentTarget.setPointerCapture(event.pointerId);
    event.currentTarget.style.translate = `${swiped(event)}px`;
  }

  function release(event: PointerEvent<HTMLElement>): void {
    if (event.type === "pointerup" && swiped(event) > swipeThreshold) close();
    swipeStart.current = undefined;
    event.currentTarget.style.translate = "";
  }

  return (
    <li
      data-variant={variant}
      onPointerDown={({ clientX }) => (swipeStart.current = clientX)}
      onPointerMove={follow}
      onPointerUp={release}
      onPointerCancel={release}
      className={`flex touch-none items-start gap-3 rounded-card border py-4 pr-1 pl-4 shadow-lift select-none ${destructive ? "border-danger bg-danger text-white [--accent:var(--color-white)]" : "ground-ink border-edge"}`}
    >
      {destructive ? (
        <CircleAlert size={22} className="shrink-0" />
      ) : (
        <CircleCheck size={22} className="shrink-0 text-sky" />
      )}
      <div className="min-w-0 grow text-small">
        <div className="font-bold">{title}</div>
        {description && <div className="mt-0.5 max-h-40 touch-pan-y overflow-y-auto">{description}</div>}
        {action && (
          <button
            type="button"
            onClick={() => {
              // First, since the action may show a toast of its own.
              close();
              action.run();
            }}
            className="-mb-2 min-h-11 font-semibold underline"
          >
            {action.label}
          </button>
        )}
      </div>
      <button
        type="button"
        aria-label="Close"
        onClick={close}
        className="-mt-3 grid size-11 shrink-0 place-items-center"
      >
        <X size={18} />
      </button>
    </li>
  );
}
