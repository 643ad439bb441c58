import { LockKeyhole } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

interface GateCardProps {
  title: string;
  text: string;
  /** The server has not been asked yet whether there is a session to resume. */
  pending?: boolean;
  /** It has come unasked, so a screen reader is told. */
  announced?: boolean;
  children: ReactNode;
}

export function OrDivider(): ReactElement {
  return (
    <p className="mt-5 flex items-center gap-3 text-sm text-muted">
      <span className="h-px grow bg-line" />
      or
      <span className="h-px grow bg-line" />
    </p>
  );
}

export function GateCard({ title, text, pending = false, announced, children }: GateCardProps): ReactElement {
  return (
    <div data-locked={!pending || undefined} className="ground-white mx-auto max-w-md rounded-card p-6 sm:p-10">
      <p className="eyebrow flex items-center gap-2">
        <LockKeyhole size={16} /> Staff only
      </p>
      <h1 className="mt-3 text-heading">{title}</h1>
      <p role={announced ? "alert" : undefined} className="mt-3 text-muted">
        {text}
      </p>
      {children}
    </div>
  );
}
