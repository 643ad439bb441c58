import type { ReactElement } from "react";
import { SheetTable } from "~/web/layout/sheet-table";
import type { Props, SectionOf } from "../section";
import type { PlannedCamera } from "./fields";
import { FloorPlan, radians } from "./floor-plan";

const secondsPerDay = 86_400;

function pixelsPerFoot({ pixelsAcross, targetFeet, lensDegrees }: PlannedCamera): number {
  return Math.round(pixelsAcross / (2 * targetFeet * Math.tan(radians(lensDegrees / 2))));
}

function storageSteps(plan: SectionOf<"camera-plan">["example"]): [label: string, amount: string][] {
  const { cameras, storage, retentionDays, headroomPercent } = plan;
  const megabits = cameras.reduce((sum, camera) => sum + camera.megabits, 0);
  const gigabytesPerDay = (megabits * secondsPerDay) / 8 / 1000;
  const terabytes = (gigabytesPerDay * retentionDays) / 1000;
  return [
    [storage.stream, `${megabits} Mb/s`],
    [storage.day, `${Math.round(gigabytesPerDay)} GB`],
    [`${retentionDays} ${storage.retained}`, `${terabytes.toFixed(2)} TB`],
    [`${headroomPercent}% ${storage.installed}`, `${(terabytes * (1 + headroomPercent / 100)).toFixed(2)} TB`],
  ];
}

export function View({ example: plan }: Props<"camera-plan">): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-x-10 gap-y-6 lg:grid-cols-[3fr_2fr] print:grid-cols-2">
      <FloorPlan example={plan} />
      <div className="flex flex-col justify-between gap-6">
        <SheetTable
          columns={plan.columns}
          rows={plan.cameras.map((camera, index) => ({
            heading: `${index + 1}. ${camera.view}`,
            cells: [`${camera.targetFeet} ft`, pixelsPerFoot(camera), camera.megabits],
            marked: index === 0,
          }))}
        />
        <dl className="ground-paper grid gap-2 rounded-md p-5 text-small tabular-nums">
          {storageSteps(plan).map(([label, amount]) => (
            <div
              key={label}
              className="group flex items-baseline justify-between gap-4 border-strong last:mt-1 last:border-t last:pt-3"
            >
              <dt className="text-muted">{label}</dt>
              <dd className="shrink-0 font-bold whitespace-nowrap group-last:text-figure">{amount}</dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}
