// Sends checked answers so that they make one lead, however often they are sent.
import { type RefObject, useEffect, useRef, useState } from "react";
import type { FormReceipt } from "~/api/forms";
import { type Answer, trapField } from "~/domain/forms/form";
import { isReleased, releasedPaths } from "~/domain/forms/released";
import type { VisitorForm } from "~/site/forms";
import { forgetDraft } from "../client/draft";
import type { RequestError } from "../client/request";
import { showToast } from "../client/toast";
import { currentSource } from "../scripts/visit";
import type { CaptchaHandle } from "./captcha/captcha";
import { readExtras } from "./extras/read-extras";
import { identifyFiles, upload } from "./extras/upload";
import type { Received } from "./notices";
import { asFailure, post } from "./send";
import { type Attempt, SendLog } from "./send-log";

/** "verifying" is a send that waits for the captcha. */
type Phase = "idle" | "verifying" | "sending";

export interface Sending {
  phase: Phase;
  /** State would be a render too late for the second half of a double click, or for a token. */
  isNow(phase: Phase): boolean;
  setPhase(phase: Phase): void;
  failure: RequestError | undefined;
  /** Whether a send that got no clear answer may have been stored. */
  mayHaveArrived: boolean;
  /** The share of the files that has left, while they are sent. */
  progress: number | undefined;
  send(answers: Answer[], data: FormData, files: File[], captchaToken: string): Promise<void>;
}

export function useSending(
  { slug, revision }: VisitorForm,
  captcha: RefObject<CaptchaHandle | null>,
  onReceived: (received: Received) => void,
  onRefused: (fieldErrors: Record<string, string>) => void,
): Sending {
  const [log] = useState(() => new SendLog());
  const unanswered = useRef<{ token: string; key: string }>(undefined);
  const [progress, setProgress] = useState<number>();
  const [phase, showPhase] = useState<Phase>("idle");
  const phaseNow = useRef(phase);
  const [mayHaveArrived, setMayHaveArrived] = useState(false);
  const [failure, setFailure] = useState<RequestError>();

  // The server's markup knows nothing of a send before a reload.
  useEffect(() => setMayHaveArrived(log.inDoubt), [log]);

  function setPhase(next: Phase): void {
    phaseNow.current = next;
    showPhase(next);
  }

  function showFailure(refusal: RequestError): void {
    setPhase("idle");
    captcha.current?.afterFailedSend(refusal);
    onRefused(refusal.fieldErrors);
    setFailure(refusal);
    setMayHaveArrived(log.inDoubt);
    const words =
      slug === "quote"
        ? { title: "Submission Failed", description: "Please try again or contact us directly by email." }
        : { title: "Failed to send message", description: refusal.message };
    showToast({ ...words, variant: "destructive" });
  }

  async function send(given: Answer[], data: FormData, files: File[], captchaToken: string): Promise<void> {
    const hasFiles = files.length > 0;
    const answers = Object.fromEntries(given.flatMap(({ id, type, value }) => (type === "files" ? [] : [[id, value]])));
    const extras = readExtras(data);
    const fields = { ...(isReleased(slug) ? answers : { answers }), ...extras, [trapField]: data.get(trapField) };
    const path = isReleased(slug) ? releasedPaths[slug] : `/api/forms/${slug}`;
    setFailure(undefined);
    setPhase("sending");
    setProgress(hasFiles ? 0 : undefined);
    const wasOffline = !navigator.onLine;
    let attempt: Attempt | undefined;
    try {
      attempt = log.begin(fields, hasFiles ? await identifyFiles(files) : undefined);
      const { key, earlierKeys } = attempt;
      // If that send arrived it spent this token, which is then good only for a repeat of it.
      if (unanswered.current?.token === captchaToken && unanswered.current.key !== key) {
        attempt.refused();
        captcha.current?.renew();
        return setPhase("verifying");
      }
      const body = { ...fields, revision, captchaToken, earlierKeys, source: currentSource() };
      const headers = { "idempotency-key": `"${key}"` };
      const reply = await (hasFiles ? upload(path, body, headers, files, setProgress) : post(path, body, headers));
      const receipt: FormReceipt = await reply.json();
      forgetDraft();
      onReceived({ ...receipt, ...extras });
    } catch (error) {
      const refusal = asFailure(error);
      // A server's error may be a proxy's, which gave up while the lead was being stored.
      if (refusal.status === 0 ? wasOffline : refusal.status < 500) attempt?.refused();
      else if (attempt) unanswered.current = { token: captchaToken, key: attempt.key };
      showFailure(refusal);
    }
  }

  return { phase, isNow: (asked) => phaseNow.current === asked, setPhase, failure, mayHaveArrived, progress, send };
}
