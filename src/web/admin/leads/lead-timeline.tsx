import type { ReactElement } from "react";
import type { LeadDetail } from "~/api/lead-shapes";
import { stateLooks } from "../diagnostics/delivery-list";
import { Badge } from "../ui/badge";
import { Time } from "../ui/time";

export function LeadTimeline({ timeline, deliveries }: Pick<LeadDetail, "timeline" | "deliveries">): ReactElement {
  const looks = new Map(deliveries.map(({ id, state }) => [id, stateLooks[state]]));
  const entries = timeline.map((entry) => ({ ...entry, delivery: looks.get(entry.deliveryId ?? "") }));
  return (
    <ol className="ml-1">
      {entries.toReversed().map(({ at, by, kind, text, delivery }) => (
        <li
          key={at + text}
          className="relative border-l border-line pb-3 pl-5 before:absolute before:top-1.5 before:-left-1 before:size-2 before:rounded-full before:bg-edge first:before:bg-signal last:border-transparent last:pb-0"
        >
          <p className="text-[0.8125rem] text-muted">
            <span className="font-semibold text-strong">{by}</span> · <Time at={at} />{" "}
            {delivery && <Badge tone={delivery.tone}>{delivery.label}</Badge>}
          </p>
          <p className="whitespace-pre-wrap wrap-anywhere">{kind === "reply" ? text.split("\n")[0] : text}</p>
        </li>
      ))}
    </ol>
  );
}
