import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { counted } from "~/domain/wording";
import { queryOf } from "../data/call";
import { linkTo } from "../desk-location";
import { LoadState } from "../ui/load-state";
import { Panel } from "../ui/panel";
import { Row } from "../ui/rows";
import { editorAt } from "./queries";

export function PhraseResults({ phrase }: { phrase: string }): ReactElement {
  const { data, error } = useQuery({
    ...queryOf("GET /api/admin/phrases", { query: { q: phrase } }),
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
  if (!data) return <LoadState what="the search" error={error} />;
  const { total, matches } = data;
  return (
    <Panel
      wide
      title={`“${phrase}” is in ${counted(total, "field")}`}
      aside={total > matches.length && `The first ${matches.length} are shown.`}
    >
      <ul>
        {matches.map(({ id, title, field, label, excerpt, onlyLive }) => (
          <Row
            key={id + field}
            detail={onlyLive ? `Gone from the draft, and still on the site: ${excerpt}` : excerpt}
            title={
              <a {...linkTo(editorAt(id, field))} className="inline-link">
                {title} › {label}
              </a>
            }
          />
        ))}
      </ul>
    </Panel>
  );
}
