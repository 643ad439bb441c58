import { LoaderCircle } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { FormProvider, useWatch } from "react-hook-form";
import { trapField } from "~/domain/leads/schemas";
import { useIslandData } from "../client/island-data";
import { Captcha } from "./captcha/captcha";
import { DirectContact } from "./direct-contact";
import { Extras } from "./extras/extras";
import { FormFallback } from "./form-fallback";
import { causeOf } from "./send";
import type { LeadFormState } from "./use-lead-form";

interface LeadFormProps {
  state: LeadFormState;
  label: string;
  button: { idle: string; sending: string };
  children: ReactNode;
}

/** What both lead forms put around their fields. */
export function LeadForm({ state, label, button, children }: LeadFormProps): ReactElement {
  const { id, form, captcha, phase, failure, mayHaveArrived, progress, onFiles, onChange, onToken, submit } = state;
  const { privacyPath } = useIslandData();
  const busy = phase !== "idle";
  const { errors, isSubmitted } = form.formState;
  const token = useWatch({ control: form.control, name: "captchaToken" });
  const [begun, setBegun] = useState(false);
  const begin = (): void => setBegun(true);
  return (
    <FormProvider {...form}>
      <FormFallback />
      {/* Outside a dialog this method does nothing, so Enter is harmless before the scripts arrive. */}
      <form
        id={id}
        method="dialog"
        noValidate
        aria-label={label}
        onSubmit={submit}
        onFocus={begin}
        onChange={() => {
          begin();
          onChange();
        }}
        // Words added during the send would not be in it.
        onBeforeInput={(event) => busy && event.preventDefault()}
        className="noscript:hidden"
      >
        {/* What is added during the send would not be in it. */}
        <div inert={phase === "sending"}>
          <Extras onFiles={onFiles} />
        </div>
        {children}
        <input
          hidden
          name={trapField}
          type="text"
          tabIndex={-1}
          autoComplete="off"
          data-1p-ignore=""
          data-lpignore="true"
        />
        <div className="needs-scripts mt-5 grid grid-cols-1 items-start gap-x-5 gap-y-4 sm:grid-cols-[minmax(19rem,1fr)_1fr]">
          <Captcha
            ref={captcha}
            begun={begun || isSubmitted}
            placeholder="A quick verification appears here."
            error={busy ? undefined : errors.captchaToken?.message}
            onToken={onToken}
          />
          <button type="submit" aria-disabled={busy || !token} className="button min-h-14">
            {busy && <LoaderCircle size={18} className="motion-safe:animate-spin" />}
            {phase === "verifying" ? "Verifying..." : button[phase]}
          </button>
        </div>
        {phase === "sending" && progress !== undefined && (
          <label className="mt-4 block text-small font-medium">
            Sending your files: {Math.floor(progress * 100)}%. Please keep this page open.
            <progress value={progress} className="mt-1 block w-full accent-link" />
          </label>
        )}
        <div role="alert">
          {!busy && (failure || mayHaveArrived) && <FailureNotice failure={failure} mayHaveArrived={mayHaveArrived} />}
        </div>
        {privacyPath && (
          <p className="mt-4 text-sm text-muted">
            We use these details to answer you, as our{" "}
            <a href={privacyPath} target="_blank" rel="noopener" className="inline-link">
              privacy policy<span className="sr-only"> (opens in a new tab)</span>
            </a>{" "}
            describes.
          </p>
        )}
      </form>
    </FormProvider>
  );
}

/** Stays after the toast has faded. After a reload there is no failure to tell of, only the doubt. */
function FailureNotice({ failure, mayHaveArrived }: Pick<LeadFormState, "failure" | "mayHaveArrived">): ReactElement {
  const notice = useRef<HTMLDivElement>(null);
  // If a field was refused, its effect runs later and takes the view there instead.
  useEffect(() => void notice.current?.scrollIntoView({ block: "center" }), []);
  return (
    <div ref={notice} className="form-notice mt-5">
      <p className="font-bold">
        {mayHaveArrived ? "What you sent may have arrived, but we could not confirm it." : "That did not go through."}{" "}
        Everything you typed is still here.
      </p>
      {failure && <p>{causeOf(failure)}</p>}
      <p>
        {mayHaveArrived ? "It is safe to" : "You can"} send it again, or <DirectContact />.
      </p>
    </div>
  );
}
