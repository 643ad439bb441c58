import { Printer } from "lucide-react";
import type { ReactElement } from "react";
import type { VisitorForm } from "~/site/forms";
import type { Received } from "./notices";

export function ScoreResult({ receipt, form }: { receipt: Received; form: VisitorForm }): ReactElement {
  const { score = 0, outOf = 0, band, advice = [] } = receipt;
  return (
    <div className="score-result mt-7 w-full text-left">
      <div className="ground-paper grid items-center gap-x-8 gap-y-5 rounded-card border border-line p-5 sm:grid-flow-col sm:grid-cols-[9rem] sm:p-7">
        <p className="text-muted">
          <span className="eyebrow block">Your result</span>{" "}
          <strong className="text-display text-strong">{score}</strong> of {outOf}
          <span className="sr-only"> points</span>
          <progress aria-hidden="true" value={score} max={outOf || 1} className="score-bar" />
        </p>
        {band && (
          <div>
            <h3 className="text-title">{band.title}</h3>
            <p className="mt-1.5 text-small text-muted">{band.text}</p>
          </div>
        )}
      </div>
      {form.scoreNote && <p className="mt-3 text-sm text-muted">{form.scoreNote}</p>}
      <button type="button" onClick={() => print()} className="button mt-5 max-sm:w-full print:hidden">
        <Printer size={18} /> Print Your Result
      </button>
      {advice.length > 0 && (
        <>
          <h3 className="mt-9 text-title">What to do next</h3>
          <ol className="mt-3 text-small">
            {advice.map((item, index) => (
              <li key={item.label} className="grid grid-cols-[2rem_1fr] border-t border-line py-4">
                <span aria-hidden="true" className="row-span-3 font-mono font-semibold text-accent">
                  {index + 1}
                </span>
                <p className="font-semibold">{item.advice}</p>
                <p className="mt-1.5 text-sm text-muted">
                  {item.label} <em>You answered: {item.text}</em>
                </p>
                <p className="mt-1 font-mono text-xs text-muted empty:hidden">
                  {form.questions.find(({ label }) => label === item.label)?.source?.label}
                </p>
              </li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}
