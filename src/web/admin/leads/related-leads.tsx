import type { ReactElement } from "react";
import type { LeadDetail } from "~/api/lead-shapes";
import { leadTitle } from "~/domain/leads/lead";
import { linkTo } from "../desk-location";
import { ScrollBox } from "../ui/panel";
import { Row } from "../ui/rows";
import { Time } from "../ui/time";
import { LeadMarks } from "./lead-marks";

export function RelatedLeads({ related }: Pick<LeadDetail, "related">): ReactElement {
  return (
    <ScrollBox label="Their other leads, newest first">
      <ul>
        {related.map((lead) => (
          <Row
            key={lead.id}
            title={
              <a {...linkTo({ tab: "all", lead: lead.id })} className="inline-link">
                {leadTitle(lead)}
              </a>
            }
            detail={
              <>
                Same {lead.same} · {{ contact: "Message", quote: "Quote request", form: "Form" }[lead.kind]} ·{" "}
                <Time at={lead.createdAt} />
              </>
            }
          >
            <LeadMarks lead={lead} />
          </Row>
        ))}
      </ul>
    </ScrollBox>
  );
}
