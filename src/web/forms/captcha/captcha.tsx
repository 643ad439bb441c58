import {
  type ReactElement,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { reportMissingScript } from "../../client/missing-script";
import type { RequestError } from "../../client/request";
import { DirectContact } from "../direct-contact";
import { FieldError } from "../field-error";
import { type AltchaState, startAltcha } from "./altcha";
import type { MountWidget, Widget, WidgetOptions } from "./widget";

const hosted: Partial<Record<string, () => Promise<{ mount: MountWidget }>>> = {
  recaptcha: () => import("./recaptcha"),
  turnstile: () => import("./turnstile"),
};

const labels: Record<AltchaState, string> = {
  unverified: "I'm not a robot",
  verifying: "Verifying...",
  // Under an email field, a bare "Verified" reads as a verdict on the address.
  verified: "Verified: not a robot",
};

const provider = (): string => String(document.body.dataset.captcha);

export interface CaptchaHandle {
  /** Asks for a new token if this failure may have spent the last one. */
  afterFailedSend(failure: RequestError): void;
  isSolving(): boolean;
  /** Starts on a new token. */
  renew(): void;
}

interface CaptchaProps {
  ref: Ref<CaptchaHandle>;
  /** Whether the visitor has begun the form. No third party is contacted before that. */
  begun: boolean;
  /** Load nothing until the form is begun, then solve without being ticked where the provider allows it. */
  automatic?: boolean;
  /** Stands in the widget's place until it is loaded. */
  placeholder: string;
  error?: string;
  onToken(token: string): void;
}

export function Captcha({ ref, begun, automatic = false, placeholder, error, onToken }: CaptchaProps): ReactElement {
  const slot = useRef<HTMLDivElement>(null);
  const widget = useRef<Widget>(undefined);
  const [problem, setProblem] = useState<Parameters<WidgetOptions["onChange"]>[1]>();
  const box = useRef<HTMLInputElement>(null);
  /** Of ALTCHA's box. The server draws it "early", so that the form is whole, and can be ticked, before any script. */
  const [state, setState] = useState<AltchaState | "early" | undefined>(automatic ? undefined : "early");
  const [attempt, setAttempt] = useState(0);
  const wantsBox = begun || !automatic;

  const changed = useEffectEvent<WidgetOptions["onChange"]>((token, newProblem) => {
    onToken(token);
    // A problem stays on show until it is solved.
    if (token || newProblem) setProblem(newProblem);
  });

  // Before any other render, which would clear an early tick.
  useLayoutEffect(() => {
    if (provider() !== "altcha") return setState(undefined);
    if (!wantsBox) return;
    widget.current = startAltcha({ automatic, onChange: changed }, setState);
    widget.current.reset(automatic || attempt > 0 || box.current?.checked);
    return widget.current.remove;
  }, [wantsBox, automatic, attempt]);

  // Each attempt mounts a new widget.
  useEffect(() => {
    const [container, load] = [slot.current, hosted[provider()]];
    if (!begun || !container || !load) return;
    const { captchaSiteKey: siteKey = "" } = document.body.dataset;
    const mounted = load()
      .then(({ mount }) => mount(container, { siteKey, automatic, onChange: changed }), reportMissingScript)
      .then((created) => (widget.current = created))
      .catch(() => changed("", "failed"));
    return () => void mounted.then((created) => created?.remove());
  }, [begun, automatic, attempt]);

  useImperativeHandle(ref, () => ({
    isSolving: () => Boolean(widget.current?.isSolving()),
    renew: () => widget.current?.reset(true),
    afterFailedSend({ fieldErrors }) {
      // The server checks the fields before it spends the token, and the files after.
      const unspent = widget.current?.outlivesFailedSend || Object.keys(fieldErrors).some((name) => name !== "files");
      if (unspent && !fieldErrors.captchaToken) return;
      onToken("");
      widget.current?.reset();
    },
  }));

  function retry(): void {
    setProblem(undefined);
    setAttempt(attempt + 1);
  }

  return (
    <fieldset name="captchaToken" tabIndex={-1} aria-describedby="captchaToken-error" className="captcha">
      <legend className="sr-only">CAPTCHA verification</legend>
      <div ref={slot} className="captcha-slot" data-placeholder={placeholder} />
      {state && (
        <label className="altcha" data-state={state} aria-live="polite">
          <input
            ref={box}
            type="checkbox"
            checked={state === "verifying" || state === "verified"}
            onChange={() => state === "unverified" && widget.current?.reset(true)}
          />
          {labels[state === "early" ? "unverified" : state]}
        </label>
      )}
      <FieldError id="captchaToken-error">
        {problem === "failed" ? (
          <>
            The verification did not work.{" "}
            <button type="button" onClick={retry} className="inline-link -my-3 py-3">
              Try it again
            </button>
            , or <DirectContact />.
          </>
        ) : problem === "expired" ? (
          "The verification expired. Please complete it again."
        ) : (
          error
        )}
      </FieldError>
    </fieldset>
  );
}
