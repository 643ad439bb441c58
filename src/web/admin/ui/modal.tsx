import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";

interface ModalProps {
  title: string;
  wide?: boolean;
  /** Hangs from the top of the screen, with no padding and no visible title, so that it can grow as one types. */
  bare?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Modal({ title, wide, bare, onClose, children }: ModalProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing before removal is what hands the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby="modal-title"
      closedby={bare ? "any" : undefined}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
      className={`ground-white m-auto max-w-[calc(100%-2rem)] rounded-card text-small shadow-lift backdrop:bg-ink/70 ${bare ? "mt-4 sm:mt-20" : "p-6 sm:p-8"} ${wide ? "w-4xl" : "w-xl"}`}
    >
      <h2 id="modal-title" className={bare ? "sr-only" : "text-title wrap-anywhere"}>
        {title}
      </h2>
      {children}
    </dialog>
  );
}
