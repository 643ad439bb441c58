import { useQuery } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import { type ReactElement, useEffect, useLayoutEffect, useRef } from "react";
import { RequestError } from "../../client/request";
import { leadQuery } from "../data/queries";
import { adjustLocation, type DeskLocation, goTo, linkTo, tabOf } from "../desk-location";
import { LoadState } from "../ui/load-state";
import { LeadDetailView } from "./lead-detail";

/** The open lead. `list` is where closing it leads. */
export function LeadPane({ id, list }: { id: string; list: DeskLocation }): ReactElement {
  const { data: lead, error, isPending } = useQuery(leadQuery(id));
  const pane = useRef<HTMLElement>(null);
  const gone = error instanceof RequestError && error.status === 404;

  // The link in a notification names only the lead, so its tab is known only now.
  useEffect(() => {
    if (lead && list.tab !== "all" && tabOf(lead) !== list.tab) adjustLocation({ tab: tabOf(lead) });
  }, [lead, list.tab]);

  // Again once the lead has arrived, because the page grows with it.
  useLayoutEffect(() => {
    pane.current?.scrollIntoView({ block: "start", behavior: "instant" });
  }, [isPending]);

  return (
    <section
      ref={pane}
      aria-label="Open lead"
      onKeyDown={({ key }) => key === "Escape" && goTo(list)}
      className="card min-h-[max(26rem,100dvh-15rem)] scroll-mt-4 lg:scroll-mt-56"
    >
      <a
        {...linkTo(list)}
        className="mx-5 mt-2 -mb-3 flex min-h-11 w-fit items-center gap-2 font-semibold text-accent sm:mx-7"
      >
        <ArrowLeft size={17} /> Back to the {list.board ? "board" : "list"}
      </a>
      {gone && <p className="p-10 text-center text-muted">This lead is not here. It may have been deleted.</p>}
      {!gone && (error || !lead) && <LoadState what="the lead" error={error} />}
      {!gone && lead && <LeadDetailView lead={lead} />}
    </section>
  );
}
