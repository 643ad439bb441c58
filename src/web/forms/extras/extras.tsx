import { CalendarClock, type LucideIcon, Paperclip, Siren } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import type { VisitorForm } from "~/site/forms";
import { useIslandData } from "../../client/island-data";
import { FilePicker } from "./file-picker";
import { FreeTimes } from "./free-times";
import type { PickerProps } from "./picker-props";

const pickers = {
  times: { field: "preferredTimes", icon: CalendarClock, Picker: FreeTimes },
  files: { field: "fileNames", icon: Paperclip, Picker: FilePicker },
};

/** The event has the tab keep it. */
function keepIn(input: HTMLInputElement | null, chosen: string): void {
  if (input) input.value = chosen;
  input?.dispatchEvent(new Event("input", { bubbles: true }));
}

interface FoldProps {
  name: string;
  icon: LucideIcon;
  label: string;
  onOpen?(): void;
  children: ReactNode;
}

/** `boot.ts` opens one that a link asks for, or that holds an answer from before a reload. */
function Fold({ name, icon: Icon, label, onOpen, children }: FoldProps): ReactElement {
  const details = useRef<HTMLDetailsElement>(null);
  const report = (): unknown => details.current?.open && onOpen?.();
  useEffect(() => void report(), []);
  return (
    <details ref={details} data-extra={name} suppressHydrationWarning onToggle={report} className="extra">
      <summary>
        <Icon size={17} /> {label}
      </summary>
      <div className="extra-panel">{children}</div>
    </details>
  );
}

function Picked({ name, onFiles }: { name: keyof typeof pickers } & Pick<PickerProps, "onFiles">): ReactElement {
  const { forms, company } = useIslandData();
  const { field, icon, Picker } = pickers[name];
  const { label, text } = forms.extras[name];
  const input = useRef<HTMLInputElement>(null);
  const [kept, setKept] = useState<string>();
  const [count, setCount] = useState(0);

  function keep(chosen: string, newCount: number): void {
    keepIn(input.current, chosen);
    setCount(newCount);
  }

  return (
    <Fold
      name={name}
      icon={icon}
      label={count > 0 ? `${label} (${count})` : label}
      onOpen={() => setKept(kept ?? input.current?.value)}
    >
      {name === "times" && company.bookingPage ? (
        <a href={company.bookingPage} target="_blank" rel="noopener" className="button button-small w-fit">
          {forms.extras.times.bookingButton}
          <span className="sr-only"> (opens in a new tab)</span>
        </a>
      ) : (
        <>
          <input ref={input} hidden name={field} autoComplete="off" />
          <p className="text-muted">{text}</p>
          {kept !== undefined && <Picker kept={kept} onChange={keep} onFiles={onFiles} />}
          {name === "files" && (
            <div>
              <label htmlFor="bidDueOn" className="field-label">
                Bid due date <span className="font-normal text-muted">(optional)</span>
              </label>
              <input id="bidDueOn" name="bidDueOn" type="date" className="control max-w-56" />
            </div>
          )}
        </>
      )}
    </Fold>
  );
}

function Urgent(): ReactElement {
  const { forms, company } = useIslandData();
  const { label, box, text } = forms.extras.urgent;
  return (
    <Fold name="urgent" icon={Siren} label={label}>
      <label className="choice bg-white">
        <input type="checkbox" name="urgent" /> {box}
      </label>
      <p className="text-muted">
        {text}{" "}
        <a href={company.phoneHref} className="inline-link whitespace-nowrap">
          {company.phone}
        </a>
      </p>
    </Fold>
  );
}

/** A form's own question for files takes the place of the fold. */
export function FilesQuestion({ onFiles }: Pick<PickerProps, "onFiles">): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [kept, setKept] = useState("");
  useEffect(() => setKept(input.current?.value ?? ""), []);
  return (
    <>
      <input ref={input} hidden name={pickers.files.field} autoComplete="off" />
      <FilePicker key={kept} kept={kept} onChange={(names) => keepIn(input.current, names)} onFiles={onFiles} />
    </>
  );
}

/** What a visitor may add to a form: one row of words, each of which unfolds. */
export function Extras({ form, onFiles }: { form: VisitorForm } & Pick<PickerProps, "onFiles">): ReactElement {
  const { times, files, urgent } = form.offers ?? {};
  return (
    <div className="extras empty:hidden">
      {times && <Picked name="times" onFiles={onFiles} />}
      {files && !form.questions.some(({ type }) => type === "files") && <Picked name="files" onFiles={onFiles} />}
      {urgent && <Urgent />}
    </div>
  );
}
