import { ArrowLeft, ArrowRight, LoaderCircle } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { trapField } from "~/domain/forms/form";
import { useIslandData } from "../client/island-data";
import { Captcha } from "./captcha/captcha";
import { DirectContact } from "./direct-contact";
import { Extras } from "./extras/extras";
import { FormFallback } from "./form-fallback";
import { Questions } from "./questions";
import { causeOf } from "./send";
import { type LeadFormOptions, type LeadFormState, useLeadForm } from "./use-lead-form";

export function LeadForm(options: LeadFormOptions): ReactElement {
  const { form, rehearse } = options;
  const state = useLeadForm(options);
  const { phase, failure, mayHaveArrived, progress, steps } = state;
  const { privacyPath } = useIslandData();
  const busy = phase !== "idle";
  const isLast = !steps || steps.number === steps.count;
  const [begun, setBegun] = useState(false);
  const button = {
    idle: form.button,
    verifying: "Verifying...",
    sending: form.slug === "quote" ? "Submitting Request..." : "Sending...",
  };
  return (
    <>
      {form.heading && (
        <h2 className={form.offers || form.intro ? "mb-1 text-figure" : "mb-5 text-figure"}>{form.heading}</h2>
      )}
      <FormFallback />
      {/* Outside a dialog this method does nothing, so Enter is harmless before the scripts arrive. */}
      <form
        ref={state.element}
        method="dialog"
        noValidate
        aria-label={form.title}
        onSubmit={(event) => {
          event.preventDefault();
          state.submit();
        }}
        onFocus={() => setBegun(true)}
        onChange={(event) => {
          setBegun(true);
          state.onChange(event);
        }}
        // Words added during the send would not be in it.
        onBeforeInput={(event) => busy && event.preventDefault()}
        className="noscript:hidden"
      >
        {/* What is added during the send would not be in it. */}
        <div inert={phase === "sending"} hidden={!isLast}>
          <Extras form={form} onFiles={state.onFiles} />
        </div>
        {form.intro && <p className="mb-4 text-small text-muted">{form.intro}</p>}
        {steps && (
          <p id="form-step" tabIndex={-1} className="eyebrow mb-6 outline-none">
            {`Step ${steps.number} of ${steps.count}`}
            <progress aria-hidden="true" value={steps.number} max={steps.count} className="score-bar" />
          </p>
        )}
        <Questions form={form} state={state} />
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
          {!rehearse && (
            <div hidden={!isLast} className="min-w-0">
              <Captcha
                ref={state.captcha}
                begun={begun || state.isSubmitted}
                placeholder="A quick verification appears here."
                error={busy ? undefined : state.errors.get("captchaToken")}
                onToken={state.onToken}
              />
            </div>
          )}
          <button
            type="submit"
            aria-disabled={busy || (isLast && !state.hasToken && !rehearse)}
            className="button min-h-14 sm:col-start-2"
          >
            {busy && <LoaderCircle size={18} className="motion-safe:animate-spin" />}
            {isLast ? button[phase] : "Next"}
            {!isLast && <ArrowRight size={18} />}
          </button>
          {steps && steps.number > 1 && (
            <button
              type="button"
              disabled={busy}
              onClick={steps.back}
              className={`flex min-h-11 w-fit items-center gap-2 self-center font-semibold text-accent ${isLast && !rehearse ? "" : "sm:row-start-1"}`}
            >
              <ArrowLeft size={17} /> Back
            </button>
          )}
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
    </>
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
