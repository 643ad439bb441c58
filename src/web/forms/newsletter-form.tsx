import { MailCheck } from "lucide-react";
import { type ReactElement, type SubmitEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import { bareAddress, isEmailAddress } from "~/domain/leads/plain-text";
import { forgetDraft } from "../client/draft";
import { useIslandData } from "../client/island-data";
import { Captcha, type CaptchaHandle } from "./captcha/captcha";
import { FieldError } from "./field-error";
import { FormFallback } from "./form-fallback";
import { asFailure, causeOf, post } from "./send";

export function NewsletterForm(): ReactElement {
  const { button } = useIslandData().forms.newsletter;
  const input = useRef<HTMLInputElement>(null);
  const captcha = useRef<CaptchaHandle>(null);
  const [begun, setBegun] = useState(false);
  const [captchaToken, setCaptchaToken] = useState("");
  /** The address that Subscribe was pressed for. It is sent as soon as there is a token. */
  const [email, setEmail] = useState<string>();
  const [subscribed, setSubscribed] = useState(false);
  const [toCorrect, setToCorrect] = useState<string>();
  const [fieldError, setFieldError] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const sending = Boolean(email && captchaToken);

  // The field may have been used before the scripts arrived.
  useEffect(() => {
    if (input.current?.value) setBegun(true);
  }, []);

  useEffect(() => {
    if (toCorrect && !subscribed) input.current?.focus();
  }, [toCorrect, subscribed]);

  const send = useEffectEvent(async () => {
    try {
      await post("/api/newsletter", { email, captchaToken });
      forgetDraft();
      setSubscribed(true);
    } catch (error) {
      const refusal = asFailure(error);
      setEmail(undefined);
      setFailure(`We could not complete your request. ${causeOf(refusal)}`);
      captcha.current?.afterFailedSend(refusal);
    }
  });
  useEffect(() => {
    if (sending) void send();
  }, [sending]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (sending) return;
    const address = bareAddress(input.current?.value ?? "");
    const error = isEmailAddress(address) ? undefined : "Please enter a valid email address.";
    setEmail(error ? undefined : address);
    setFieldError(error);
    setFailure(undefined);
    setBegun(true);
    if (error) input.current?.focus();
  }

  function edited(): void {
    setBegun(true);
    setFieldError(undefined);
    if (!sending) setEmail(undefined);
  }

  function startOver(): void {
    setToCorrect(email);
    setEmail(undefined);
    setCaptchaToken("");
    setSubscribed(false);
  }

  if (subscribed) return <CheckInbox email={String(email)} onCorrect={startOver} />;
  return (
    <>
      <FormFallback />
      <form method="dialog" noValidate onSubmit={submit} aria-label="Newsletter" className="noscript:hidden">
        <label htmlFor="newsletter-email" className="field-label">
          Email address
        </label>
        <div className="flex gap-3 max-sm:flex-col sm:items-start">
          <div className="min-w-0 grow">
            <input
              ref={input}
              id="newsletter-email"
              name="email"
              defaultValue={toCorrect}
              type="text"
              inputMode="email"
              autoComplete="email"
              autoCapitalize="none"
              spellCheck={false}
              required
              aria-invalid={Boolean(fieldError)}
              aria-describedby="newsletter-error"
              onFocus={() => setBegun(true)}
              onChange={edited}
              className="control min-h-13"
            />
            <FieldError id="newsletter-error">{fieldError ?? failure}</FieldError>
          </div>
          <button type="submit" aria-disabled={sending} className="button needs-scripts shrink-0 sm:min-w-40">
            {sending ? "Subscribing..." : button}
          </button>
        </div>
        <div className="needs-scripts mt-3">
          <Captcha
            ref={captcha}
            begun={begun}
            automatic
            placeholder="No newsletter is sent until the address is confirmed through an emailed link."
            onToken={setCaptchaToken}
          />
          <p role="status" className="mt-2 text-small text-muted empty:mt-0">
            {email && !captchaToken && "Waiting for the verification above."}
          </p>
        </div>
      </form>
    </>
  );
}

function CheckInbox({ email, onCorrect }: { email: string; onCorrect(): void }): ReactElement {
  const { thanks } = useIslandData().forms.newsletter;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.focus(), []);
  return (
    <div
      ref={panel}
      role="status"
      tabIndex={-1}
      className="flex gap-4 rounded-card border border-line p-6 outline-none"
    >
      <MailCheck size={28} strokeWidth={1.6} className="shrink-0 text-accent" />
      <div className="min-w-0">
        <p className="text-title font-bold">{thanks.title}</p>
        <p className="mt-1.5 font-bold text-strong">{email}</p>
        <p className="mt-1.5 text-muted">{thanks.text}</p>
        <button type="button" onClick={onCorrect} className="inline-link -mb-3 py-3">
          Change the address
        </button>
      </div>
    </div>
  );
}
