import type { LucideIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { ActionButton } from "./action-button";
import { FormDialog, type FormProps } from "./form";

interface Opener {
  label: string;
  /** Tells a screen reader which row's button it is. */
  subject?: string;
  icon?: LucideIcon;
  primary?: boolean;
}

/** A button with the dialog that it opens. */
export function DialogButton(props: Opener & { children(close: () => void): ReactNode }): ReactElement {
  const { label, subject, icon, primary, children } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <ActionButton icon={icon} look={primary ? "primary" : "quiet"} onClick={() => setOpen(true)}>
        {label}
        {subject && <span className="sr-only"> {subject}</span>}
      </ActionButton>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}

export function FormButton(props: Opener & FormProps & { title: string }): ReactElement {
  return <DialogButton {...props}>{(close) => <FormDialog {...props} onClose={close} />}</DialogButton>;
}
