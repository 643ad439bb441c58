import { type RefObject, type SubmitEvent, useEffect, useRef, useState } from "react";
import { type FieldErrors, type UseFormReturn, useForm } from "react-hook-form";
import type { PathOf } from "~/api";
import type { FormReceipt } from "~/api/forms";
import { trapField } from "~/domain/leads/schemas";
import { forgetDraft } from "../client/draft";
import type { RequestError } from "../client/request";
import { showToast, type ToastMessage } from "../client/toast";
import { currentSource } from "../scripts/visit";
import type { CaptchaHandle } from "./captcha/captcha";
import { checkAnswers, type LeadSchema } from "./check-answers";
import { type Objection, objectionToExtras } from "./extras/check-extras";
import { readExtras } from "./extras/read-extras";
import { identifyFiles, upload } from "./extras/upload";
import { type Field, type FormValues, valuesOf } from "./fields";
import type { Received } from "./notices";
import { asFailure, post } from "./send";
import { type Attempt, SendLog } from "./send-log";

export interface LeadFormOptions {
  id: string;
  path: PathOf<"POST">;
  schema: LeadSchema;
  fields: Field[];
  /** What is asked in their place while Urgent is ticked. */
  whenUrgent?: { schema: LeadSchema; fields: Field[] };
  failureToast(failure: RequestError): ToastMessage;
  /** The form stays busy from then on, so its owner must replace it or leave the page. */
  onReceived(received: Received): void;
}

/** "verifying" is a send that waits for the captcha. */
type Phase = "idle" | "verifying" | "sending";

export interface LeadFormState {
  id: string;
  form: UseFormReturn<FormValues>;
  fields: Field[];
  captcha: RefObject<CaptchaHandle | null>;
  phase: Phase;
  failure: RequestError | undefined;
  /** Whether a send that got no clear answer may have been stored. */
  mayHaveArrived: boolean;
  /** The share of the files that has left, while they are sent. */
  progress: number | undefined;
  onFiles(files: File[]): void;
  onChange(): void;
  onToken(token: string): void;
  submit(event: SubmitEvent<HTMLFormElement>): void;
}

const captchaRequired: ToastMessage = {
  title: "CAPTCHA Required",
  description: "Please complete the CAPTCHA verification before submitting.",
  variant: "destructive",
};

/** The form as the server rendered it, with whatever was typed before React arrived. */
function pageData(id: string): FormData | undefined {
  const element = import.meta.env.SSR ? null : document.forms.namedItem(id);
  return element ? new FormData(element) : undefined;
}

/** Centered, a control is clear of the sticky header, and its label and message are in view. */
function focusField(id: string, name: string): void {
  const field = document.querySelector<HTMLElement>(`#${id} [name="${name}"]`);
  const control = field?.querySelector<HTMLElement>("input[type=checkbox]") ?? field;
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "center" });
}

function showObjection(id: string, { fold, message }: Objection): void {
  const details = document.querySelector(`#${id} [data-extra=${fold}]`) as HTMLDetailsElement;
  details.open = true;
  details.querySelector("summary")?.focus({ preventScroll: true });
  details.querySelector(".extra-panel")?.scrollIntoView({ block: "center" });
  showToast({ title: "Not Sent Yet", description: message, variant: "destructive" });
}

export function useLeadForm({
  id,
  path,
  whenUrgent,
  failureToast,
  onReceived,
  ...usual
}: LeadFormOptions): LeadFormState {
  const [isUrgent, setIsUrgent] = useState(false);
  const { schema, fields } = (isUrgent && whenUrgent) || usual;
  const [defaultValues] = useState(() => ({ ...valuesOf(fields, pageData(id)), captchaToken: "" }));
  const form = useForm<FormValues>({
    resolver: checkAnswers(schema, fields),
    defaultValues,
    shouldFocusError: false,
  });
  const captcha = useRef<CaptchaHandle>(null);
  const [log] = useState(() => new SendLog());
  const unanswered = useRef<{ token: unknown; key: string }>(undefined);
  const [files, onFiles] = useState<File[]>([]);
  const [progress, setProgress] = useState<number>();
  const [phase, showPhase] = useState<Phase>("idle");
  // State would be a render too late for the second half of a double click, or for a token.
  const phaseNow = useRef(phase);
  const [mayHaveArrived, setMayHaveArrived] = useState(false);
  const [failure, setFailure] = useState<RequestError>();
  const [firstProblem, setFirstProblem] = useState<{ name: string }>();

  // After the render, so that the message is read out with its field.
  useEffect(() => firstProblem && focusField(id, firstProblem.name), [id, firstProblem]);

  // The server's markup knows nothing of a send before a reload.
  useEffect(() => setMayHaveArrived(log.inDoubt), [log]);

  const onChange = (): void => setIsUrgent(Boolean(pageData(id)?.has("urgent")));
  useEffect(onChange, []);
  useEffect(() => void (form.formState.isSubmitted && form.trigger()), [isUrgent]);

  const names = [...fields.map(({ name }) => name), "captchaToken"];

  function setPhase(next: Phase): void {
    phaseNow.current = next;
    showPhase(next);
  }

  function pointAt(errors: object): void {
    const name = names.find((candidate) => candidate in errors);
    if (name) setFirstProblem({ name });
  }

  function showFailure(refusal: RequestError): void {
    captcha.current?.afterFailedSend(refusal);
    for (const name of names) {
      const message = refusal.fieldErrors[name];
      if (message) form.setError(name, { message });
    }
    pointAt(refusal.fieldErrors);
    setFailure(refusal);
    setMayHaveArrived(log.inDoubt);
    showToast({ ...failureToast(refusal), variant: "destructive" });
  }

  async function send({ captchaToken, ...values }: FormValues): Promise<void> {
    if (phaseNow.current === "sending") return;
    const hasFiles = files.length > 0;
    const objection = objectionToExtras(document.forms.namedItem(id) as HTMLFormElement, hasFiles);
    if (objection) {
      setPhase("idle");
      return showObjection(id, objection);
    }
    setFailure(undefined);
    const extras = readExtras(pageData(id));
    const answers = { ...values, ...extras, [trapField]: pageData(id)?.get(trapField) };
    setPhase("sending");
    setProgress(hasFiles ? 0 : undefined);
    const wasOffline = !navigator.onLine;
    let attempt: Attempt | undefined;
    try {
      attempt = log.begin(answers, hasFiles ? await identifyFiles(files) : undefined);
      const { key, earlierKeys } = attempt;
      // If that send arrived it spent this token, which is then good only for a repeat of it.
      if (unanswered.current && unanswered.current.token === captchaToken && unanswered.current.key !== key) {
        attempt.refused();
        captcha.current?.renew();
        return setPhase("verifying");
      }
      const body = { ...answers, captchaToken, earlierKeys, source: currentSource() };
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
      setPhase("idle");
      showFailure(refusal);
    }
  }

  function holdBack(errors: FieldErrors<FormValues>): void {
    if (phaseNow.current === "sending") return;
    const solving = captcha.current?.isSolving();
    const onlyWaiting = solving && Object.keys(errors).every((name) => name === "captchaToken");
    setPhase(onlyWaiting ? "verifying" : "idle");
    if (onlyWaiting) return;
    if (errors.captchaToken && !solving) showToast(captchaRequired);
    pointAt(errors);
  }

  const submit = form.handleSubmit(send, holdBack);

  function onToken(token: string): void {
    form.setValue("captchaToken", token, { shouldValidate: form.formState.isSubmitted && token !== "" });
    if (phaseNow.current !== "verifying") return;
    if (token) void submit();
    else if (!captcha.current?.isSolving()) setPhase("idle");
  }

  return { id, form, fields, onChange, captcha, phase, failure, mayHaveArrived, progress, onFiles, onToken, submit };
}
