import { Check, Download } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { isReleased } from "~/domain/forms/released";
import type { VisitorForm } from "~/site/forms";
import { useIslandData } from "../client/island-data";
import { noticesOf, type Received, UrgentNotice } from "./notices";
import { ScoreResult } from "./score-result";

interface ThankYouProps {
  form: VisitorForm;
  receipt: Received;
  onAnother(): void;
}

export function ThankYou({ form, receipt, onAnother }: ThankYouProps): ReactElement {
  const { forms, company } = useIslandData();
  const { thanks } = form;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: "center", behavior: "instant" });
  }, []);
  return (
    <div className="grid justify-items-center py-6 text-center lg:py-12 print:py-0">
      <span className="grid size-16 place-items-center rounded-full bg-signal ring-8 ring-signal/20 print:hidden">
        <Check size={32} strokeWidth={2.5} />
      </span>
      <h2 ref={heading} tabIndex={-1} aria-describedby="receipt" className="mt-7 text-heading outline-none">
        {thanks.title}
      </h2>
      <div id="receipt" className="w-full">
        <p className="mt-3 text-muted">{thanks.text}</p>
        <div className="mx-auto max-w-md font-semibold wrap-anywhere *:mt-3">
          {receipt.urgent && (
            <p>
              <UrgentNotice forms={forms} company={company} />
            </p>
          )}
          {noticesOf(forms, receipt).map((notice) => (
            <p key={notice}>{notice}</p>
          ))}
        </div>
        {receipt.download && (
          <a href={receipt.download.href} className="button mt-6">
            <Download size={18} /> {receipt.download.label}
          </a>
        )}
        {receipt.score !== undefined && <ScoreResult receipt={receipt} form={form} />}
        <p className="ground-paper mx-auto mt-7 break-inside-avoid w-fit rounded-card border border-line px-8 py-4">
          <span className="eyebrow block">Your reference</span>{" "}
          <strong translate="no" className="font-mono text-figure tracking-wide">
            {receipt.reference}
          </strong>
        </p>
      </div>
      <button type="button" onClick={onAnother} className="button button-quiet mt-8 print:hidden">
        {isReleased(form.slug) ? "Send Another Message" : "Fill It In Again"}
      </button>
    </div>
  );
}
