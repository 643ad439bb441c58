import type { ReactElement } from "react";
import { SheetTable } from "~/web/layout/sheet-table";
import { Verdict } from "~/web/layout/verdict";
import type { Props, SectionOf } from "../section";
import { RackElevation } from "./rack-elevation";

export function View({ example }: Props<"test-sheet">): ReactElement {
  return (
    <div className="grid grid-cols-1 items-center gap-x-14 gap-y-7 lg:grid-cols-2 print:grid-cols-2">
      <RackElevation example={example} />
      <div className="grid grid-cols-1 gap-6">
        <CrosstalkPlot example={example} />
        <SheetTable
          columns={example.columns}
          rows={example.links.map(({ id, feet, marginDb, marked }) => ({
            heading: id,
            marked,
            cells: [
              `${feet} ft`,
              `${marginDb > 0 ? "+" : "−"}${Math.abs(marginDb)} dB`,
              <Verdict
                key={id}
                good={marginDb > 0}
                label={marginDb > 0 ? example.verdicts.pass : example.verdicts.fail}
              />,
            ],
          }))}
        />
      </div>
    </div>
  );
}

// The curves have the shape of a real sweep: loss falls with the logarithm of frequency, and the trace ripples above it.
const sweep = Array.from({ length: 126 }, (_, step) => step * 4);
const limitAt = (megahertz: number): number => 48 + 52 * Math.log10(1 + megahertz / 6);
const measuredAt = (megahertz: number): number =>
  limitAt(megahertz) - 16 - 24 * Math.abs(Math.sin(megahertz / 13) * Math.cos(megahertz / 47)) ** 2;
const curve = (heightAt: (megahertz: number) => number): string =>
  sweep.map((megahertz) => `${megahertz},${Math.round(heightAt(megahertz))}`).join(" ");

function CrosstalkPlot({ example }: Pick<SectionOf<"test-sheet">, "example">): ReactElement {
  const { title, alt, measured, limit, axis } = example.plot;
  return (
    <div className="text-sm">
      <div className="mb-2 flex flex-wrap justify-between gap-x-4">
        <h4>{title}</h4>
        <p className="flex items-center gap-1.5 font-semibold">
          <span className="w-5 border-link border-t-2" />
          <span className="mr-2 text-link">{measured}</span>
          <span className="w-5 border-danger border-t-2 border-dashed" />
          <span className="text-danger">{limit}</span>
        </p>
      </div>
      <svg role="img" aria-label={alt} viewBox="0 0 500 170" fill="none" className="w-full border border-line">
        <path d="M100 0v170M200 0v170M300 0v170M400 0v170M0 42h500M0 85h500M0 128h500" className="stroke-line" />
        <polyline points={curve(limitAt)} strokeWidth="2" strokeDasharray="6 4" className="stroke-danger" />
        <polyline points={curve(measuredAt)} strokeWidth="2" strokeLinejoin="round" className="stroke-link" />
      </svg>
      <p className="mt-1 flex justify-between text-muted">
        <span>{axis[0]}</span> <span>{axis[1]}</span>
      </p>
    </div>
  );
}
