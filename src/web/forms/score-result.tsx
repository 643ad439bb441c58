import { Printer } from "lucide-react";
import type { ReactElement } from "react";
import type { Received } from "./notices";

export function ScoreResult({ receipt, note }: { receipt: Received; note?: string }): ReactElement {
  const { score = 0, outOf = 0, band, advice = [] } = receipt;
  return (
    <div className="mt-7 w-full text-left">
      <div className="ground-paper rounded-card border border-line p-5 sm:p-7">
        <p className="eyebrow">Your result</p>
        <p className="mt-1 text-muted">
          <strong className="text-heading text-strong">{score}</strong> of {outOf} points
        </p>
        <progress aria-hidden="true" value={score} max={outOf || 1} className="score-bar" />
        {band && (
          <>
            <h3 className="mt-5 text-title">{band.title}</h3>
            <p className="mt-1.5 text-muted">{band.text}</p>
          </>
        )}
      </div>
      {advice.length > 0 && (
        <>
          <h3 className="mt-8 text-title">What to do next</h3>
          <ol className="mt-2 divide-y divide-line text-small">
            {advice.map((item) => (
              <li key={item.label} className="break-inside-avoid py-4">
                <p className="font-semibold">{item.label}</p>
                <p className="mt-0.5 text-muted">You answered: {item.text}</p>
                <p className="mt-2 border-l-4 border-signal pl-3">{item.advice}</p>
              </li>
            ))}
          </ol>
        </>
      )}
      {note && <p className="mt-4 text-sm text-muted">{note}</p>}
      <button type="button" onClick={() => print()} className="button mx-auto mt-6 flex w-fit print:hidden">
        <Printer size={18} /> Print Your Result
      </button>
    </div>
  );
}
