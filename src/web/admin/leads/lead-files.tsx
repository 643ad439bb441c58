import { Download } from "lucide-react";
import type { ReactElement } from "react";
import type { LeadDetail } from "~/api/lead-shapes";
import { readableDay } from "~/domain/calendar";
import { canHoldMacros } from "~/domain/leads/attachments";
import { byteSize } from "~/domain/wording";
import { Badge } from "../ui/badge";
import { Row } from "../ui/rows";

export function LeadFiles({ attachments, filesNotKept, bidDueOn }: LeadDetail): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-3">
      {bidDueOn && <p className="font-semibold">The bid is due {readableDay(bidDueOn)}.</p>}
      {filesNotKept && (
        <p className="text-danger wrap-anywhere">
          There was no room to store these, so ask the sender for them: {filesNotKept.join(", ")}
        </p>
      )}
      {attachments.length > 0 && (
        <>
          <ul>
            {attachments.map(({ name, size, url }) => (
              <Row
                key={url}
                title={
                  <>
                    {name} {canHoldMacros(name) && <Badge tone="bad">Can hold macros</Badge>}
                  </>
                }
                detail={byteSize(size)}
              >
                <a href={url} download className="button button-quiet button-small">
                  <Download size={17} /> Download<span className="sr-only"> {name}</span>
                </a>
              </Row>
            ))}
          </ul>
          <p className="text-sm text-muted">These come from a stranger, and are not scanned for malware.</p>
        </>
      )}
    </div>
  );
}
