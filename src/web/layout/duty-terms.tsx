import type { ReactElement } from "react";
import type * as z from "zod/mini";
import type { duty, dutyLabels } from "~/sections/duty";
import { SourceNote } from "../ui/source-note";

type DutyTermsProps = z.infer<typeof duty> & { labels: z.infer<typeof dutyLabels> };

export function DutyTerms({ rule, ourPart, source, labels }: DutyTermsProps): ReactElement {
  return (
    <div>
      <dl className="grid grid-cols-1 gap-x-10 gap-y-3 text-small sm:grid-cols-2">
        <div>
          <dt className="font-semibold">{labels.rule}</dt>
          <dd className="text-muted">{rule}</dd>
        </div>
        <div>
          <dt className="font-semibold">{labels.ourPart}</dt>
          <dd className="text-muted">{ourPart}</dd>
        </div>
      </dl>
      <SourceNote source={source} className="mt-3" />
    </div>
  );
}
