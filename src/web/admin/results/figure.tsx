import type { ReactElement } from "react";
import type { Figures } from "~/domain/results";
import { dollars, numeral } from "~/domain/wording";
import { type DeskLocation, linkTo } from "../desk-location";

/** The days, and the row of a breakdown if there is one. */
export type Counted = Pick<DeskLocation, "from" | "to" | "by" | "key">;

export const writeFigure = (name: keyof Figures, amount: number): string =>
  name === "value" || name === "monthlyValue" ? dollars(amount) : numeral(amount);

interface FigureProps {
  name: keyof Figures;
  figures: Figures;
  counted: Counted;
}

/** A figure that leads to the leads behind it. */
export function Figure({ name, figures, counted }: FigureProps): ReactElement {
  const written = writeFigure(name, figures[name]);
  if (name === "visits" || figures[name] === 0) return <>{written}</>;
  return (
    <a
      {...linkTo({ tab: "all", ...counted, status: name === "leads" ? undefined : "won" })}
      title={name === "leads" ? "Show these leads" : "Show these wins"}
      className="inline-block min-w-6 underline decoration-current/35 decoration-1 underline-offset-4 hover:decoration-current"
    >
      {written}
    </a>
  );
}
