import type { ReactElement } from "react";
import type { Props } from "../section";
import type { Passage } from "./fields";

export function View({ example }: Props<"phishing-mail">): ReactElement {
  return (
    <div className="grid grid-cols-1 items-center gap-x-12 gap-y-7 lg:grid-cols-[7fr_5fr]">
      <div className="rounded-lg border border-line">
        <div className="border-b border-line p-4 sm:px-7 sm:py-5">
          <p className="mb-2 text-title font-bold">{example.subject}</p>
          {example.headers.map(({ label, line }) => (
            <p
              key={label}
              className="grid text-sm leading-[1.7] wrap-anywhere max-xs:text-xs sm:grid-cols-[3rem_1fr] sm:text-small sm:leading-[1.85]"
            >
              <span className="text-muted">{label}</span> <Line passages={line} />
            </p>
          ))}
        </div>
        <div className="grid grid-cols-1 gap-3 p-4 text-base leading-[1.75] sm:p-7">
          {example.paragraphs.map((paragraph) => (
            <p key={String(paragraph[0])}>
              <Line passages={paragraph} />
            </p>
          ))}
        </div>
      </div>
      <ol className="grid gap-5 lg:gap-6">
        {example.clues.map(({ title, description }, index) => (
          <li key={title} className="flex items-baseline gap-3">
            <ClueNumber number={index + 1} />
            <div>
              <h4 className="text-base">{title}</h4>
              <p className="text-small text-muted">{description}</p>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Line({ passages }: { passages: Passage[] }): ReactElement {
  return (
    <span>
      {passages.map((passage) =>
        typeof passage === "string" ? (
          passage
        ) : (
          <mark
            key={passage.clue}
            className="border-b-2 border-signal bg-signal/25 box-decoration-clone p-0.5 text-ink"
          >
            <ClueNumber number={passage.clue} />
            &nbsp;{passage.text}
          </mark>
        ),
      )}
    </span>
  );
}

function ClueNumber({ number }: { number: number | string }): ReactElement {
  return (
    <span className="rounded-full bg-ink px-1.75 py-0.75 align-[1px] text-xs font-bold tabular-nums text-white print:bg-white print:text-ink">
      {number}
    </span>
  );
}
