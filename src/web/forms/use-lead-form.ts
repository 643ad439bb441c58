import { type FormEvent, type RefObject, useEffect, useRef, useState } from "react";
import { type Answer, captchaMessage, reaches } from "~/domain/forms/form";
import type { VisitorForm } from "~/site/forms";
import { recall, remember } from "../client/draft";
import { showToast, type ToastMessage } from "../client/toast";
import type { CaptchaHandle } from "./captcha/captcha";
import { type Objection, objectionToExtras } from "./extras/check-extras";
import { readExtras } from "./extras/read-extras";
import { controlName, partsOf } from "./layout";
import type { Received } from "./notices";
import { type Reading, readForm } from "./read-form";
import { tickRequestedServices } from "./requested-services";
import { type Sending, useSending } from "./use-sending";

export interface LeadFormOptions {
  form: VisitorForm;
  isFirst: boolean;
  /** Stands in for the server in the editor's preview. */
  rehearse?(answers: Answer[]): Received;
  /** The form stays busy from then on, so its owner must replace it or leave the page. */
  onReceived(received: Received): void;
}

export interface LeadFormState extends Omit<Sending, "send" | "isNow" | "setPhase"> {
  element: RefObject<HTMLFormElement | null>;
  captcha: RefObject<CaptchaHandle | null>;
  reading: Reading;
  /** Those on show, by the question's id. */
  errors: Map<string, string>;
  hasToken: boolean;
  isSubmitted: boolean;
  /** Of a form that shows one part at a time. */
  steps?: { part: number; number: number; count: number; back(): void };
  onFiles(files: File[]): void;
  onChange(event?: FormEvent): void;
  onToken(token: string): void;
  submit(): void;
}

const captchaRequired: ToastMessage = {
  title: "CAPTCHA Required",
  description: "Please complete the CAPTCHA verification before submitting.",
  variant: "destructive",
};

/** Centered, a control is clear of the sticky header, and its label and message are in view. */
function bringIntoView(form: HTMLFormElement, selector: string): void {
  const field = form.querySelector<HTMLElement>(selector);
  const control = field?.querySelector<HTMLElement>("input[type=checkbox]") ?? field;
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "center" });
}

function showObjection(form: HTMLFormElement, { fold, message }: Objection): void {
  const details = form.querySelector<HTMLDetailsElement>(`[data-extra=${fold}]`);
  details?.toggleAttribute("open", true);
  details?.querySelector("summary")?.focus({ preventScroll: true });
  details?.querySelector(".extra-panel")?.scrollIntoView({ block: "center" });
  showToast({ title: "Not Sent Yet", description: message, variant: "destructive" });
}

export function useLeadForm({ form, isFirst, rehearse, onReceived }: LeadFormOptions): LeadFormState {
  const controlOf = (id?: string): { selector: string } => ({
    selector: `[name="${id ? controlName(form.slug, id) : "captchaToken"}"]`,
  });
  const element = useRef<HTMLFormElement>(null);
  const captcha = useRef<CaptchaHandle>(null);
  // State would be a render too late for a send that waits for it.
  const token = useRef("");
  const [hasToken, setHasToken] = useState(false);
  const [files, onFiles] = useState<File[]>([]);
  const [reading, setReading] = useState(() => readForm(form));
  const [refused, setRefused] = useState<Record<string, string>>({});
  const [part, setPart] = useState(0);
  /** The last part whose mistakes are shown. */
  const [tried, setTried] = useState(-1);
  const [focus, setFocus] = useState(isFirst ? undefined : controlOf(form.questions[0]?.id));
  const { send, isNow, setPhase, ...sending } = useSending(form, captcha, onReceived, (fieldErrors) => {
    setRefused(fieldErrors);
    pointAt(fieldErrors);
  });

  const parts = form.steps ? partsOf(form.questions) : [{ questions: form.questions }];
  const partOf = (id: string): number => parts.findIndex(({ questions }) => questions.some((one) => one.id === id));
  const askedParts = ({ answers }: Reading): number[] => [...new Set(answers.map(({ id }) => partOf(id)))];

  function read(): Reading {
    const now = readForm(form, element.current ?? undefined, files);
    setReading(now);
    return now;
  }

  useEffect(() => {
    if (!isFirst || rehearse || !element.current) return;
    tickRequestedServices(element.current);
    // Back to the step from before a reload, unless the visitor is already at work on the first.
    const left = Number(recall("answers") && recall("step"));
    if (askedParts(read()).includes(left) && !element.current.matches(":focus-within")) setPart(left);
  }, []);
  useEffect(() => void (rehearse || remember("step", part > 0 ? String(part) : null)), [part]);
  useEffect(() => void read(), [form, files]);
  // After the render, so that the message is read out with its field.
  useEffect(() => void (focus && element.current && bringIntoView(element.current, focus.selector)), [focus]);

  function pointAt(errors: Record<string, string>): void {
    const first = form.questions.find(({ id }) => Object.hasOwn(errors, id));
    if (first) setPart(partOf(first.id));
    if (first || errors.captchaToken) setFocus(controlOf(first?.id));
  }

  function goTo(next: number): void {
    setPart(next);
    setFocus({ selector: "#form-step" });
  }

  function stepOn({ answers, errors, unreachable }: Reading, next: number): void {
    // A later part may yet ask for another way to reach them.
    const canWait = answers.some(({ id, role }) => reaches(role) && partOf(id) > part) ? unreachable : undefined;
    const here = Object.entries(errors).filter(([id]) => partOf(id) <= part && id !== canWait);
    if (here.length === 0) goTo(next);
    else pointAt(Object.fromEntries(here));
    if (here.length > 0) setTried(Math.max(tried, part));
  }

  function holdBack({ errors }: Reading): void {
    const isVerified = Boolean(token.current || rehearse);
    const solving = !isVerified && captcha.current?.isSolving();
    const onlyWaiting = solving && Object.keys(errors).length === 0;
    setPhase(onlyWaiting ? "verifying" : "idle");
    if (onlyWaiting) return;
    if (!isVerified) setRefused({ captchaToken: captchaMessage });
    if (!isVerified && !solving) showToast(captchaRequired);
    pointAt({ ...errors, captchaToken: captchaMessage });
  }

  function handOver({ answers }: Reading, controls: HTMLFormElement): void {
    const isWithheld =
      form.questions.some(({ type }) => type === "files") && !answers.some(({ type }) => type === "files");
    const objection = objectionToExtras(controls, isWithheld || files.length > 0);
    const data = new FormData(controls);
    setPhase("idle");
    if (objection) showObjection(controls, objection);
    else if (rehearse) onReceived({ ...rehearse(answers), ...readExtras(data) });
    else void send(answers, data, isWithheld ? [] : files, token.current);
  }

  function submit(): void {
    if (isNow("sending") || !element.current) return;
    const now = read();
    const next = askedParts(now).find((index) => index > part);
    if (next !== undefined) {
      stepOn(now, next);
      return;
    }
    setTried(parts.length);
    setRefused({});
    if (Object.keys(now.errors).length === 0 && (token.current || rehearse)) handOver(now, element.current);
    else holdBack(now);
  }

  function onToken(latest: string): void {
    token.current = latest;
    setHasToken(latest !== "");
    if (latest) setRefused(({ captchaToken: _solved, ...rest }) => rest);
    if (!isNow("verifying")) return;
    if (latest) submit();
    else if (!captcha.current?.isSolving()) setPhase("idle");
  }

  function onChange(event?: FormEvent): void {
    const { name } = (event?.target ?? {}) as HTMLInputElement;
    const standing = Object.entries(refused).filter(([id]) => controlName(form.slug, id) !== name);
    if (standing.length < Object.keys(refused).length) setRefused(Object.fromEntries(standing));
    read();
  }

  const isSubmitted = tried === parts.length;
  const errors = new Map(Object.entries(reading.errors).filter(([id]) => partOf(id) <= tried));
  for (const [id, message] of Object.entries(refused)) errors.set(id, message);
  const shown = askedParts(reading);
  const place = shown.indexOf(part);
  const steps =
    parts.length > 1
      ? { part, number: place + 1, count: shown.length, back: () => goTo(shown[place - 1] ?? 0) }
      : undefined;
  return {
    ...sending,
    element,
    captcha,
    reading,
    errors,
    hasToken,
    isSubmitted,
    steps,
    onFiles,
    onChange,
    onToken,
    submit,
  };
}
