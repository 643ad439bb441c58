import { CircleAlert, CircleCheck, X } from "lucide-react";
import { Toast } from "radix-ui";
import { type ReactElement, useSyncExternalStore } from "react";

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

/** Shows a toast in place of the one before it. The island must render one `<Toaster />`. */
export function showToast(message: ToastMessage): void {
  current = { ...message, id: ++shown };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function Toaster(): ReactElement | null {
  // Radix writes style attributes, which the CSP refuses in HTML from the server; so this renders in the browser only.
  const toast = useSyncExternalStore(
    subscribe,
    () => current,
    () => null,
  );
  if (toast === null) return null;
  const destructive = toast?.variant === "destructive";
  return (
    <Toast.Provider duration={displayMs} swipeDirection="right" swipeThreshold={swipeThreshold}>
      {toast && (
        <Toast.Root
          key={toast.id}
          duration={toast.stays ? Number.POSITIVE_INFINITY : displayMs}
          data-variant={toast.variant ?? "default"}
          className={`flex items-start gap-3 rounded-card border py-4 pr-1 pl-4 shadow-lift data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x) ${destructive ? "border-danger bg-danger text-white [--accent:var(--color-white)]" : "ground-ink border-edge"}`}
        >
          {destructive ? (
            <CircleAlert size={22} className="shrink-0" />
          ) : (
            <CircleCheck size={22} className="shrink-0 text-sky" />
          )}
          <div className="min-w-0 grow text-small">
            <Toast.Title className="font-bold">{toast.title}</Toast.Title>
            {toast.description && (
              <Toast.Description className="mt-0.5 max-h-40 overflow-y-auto">{toast.description}</Toast.Description>
            )}
            {toast.action && (
              <Toast.Action
                altText={toast.action.label}
                onClick={toast.action.run}
                className="-mb-2 min-h-11 font-semibold underline"
              >
                {toast.action.label}
              </Toast.Action>
            )}
          </div>
          <Toast.Close aria-label="Close" className="-mt-3 grid size-11 shrink-0 place-items-center">
            <X size={18} />
          </Toast.Close>
        </Toast.Root>
      )}
      <Toast.Viewport className="fixed top-16 right-0 z-50 w-full max-w-104 p-4 outline-none empty:p-0 sm:top-auto sm:bottom-0" />
    </Toast.Provider>
  );
}
