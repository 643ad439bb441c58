import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { limits } from "~/domain/limits";
import { counted } from "~/domain/wording";
import { queryOf } from "../data/call";
import { linkTo } from "../desk-location";
import { ActionButton } from "../ui/action-button";
import { LoadState } from "../ui/load-state";
import { Panel } from "../ui/panel";
import { Row } from "../ui/rows";
import { editorAt } from "./queries";
import { ReplacePhrase } from "./replace-phrase";

function Matches({ phrase }: { phrase: string }): ReactElement {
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

export function PhraseResults({ phrase }: { phrase: string }): ReactElement {
  const [typed, setTyped] = useState("");
  const [asked, setAsked] = useState<{ find: string; replace: string }>();
  const isPreviewed = asked?.find === phrase && asked.replace === typed.trim();
  return (
    <>
      <form
        className="col-span-full flex flex-wrap justify-end gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          setAsked({ find: phrase, replace: typed.trim() });
        }}
      >
        <input
          aria-label="Replace with"
          placeholder={`Replace “${phrase}” with`}
          maxLength={limits.searchLength}
          autoCapitalize="none"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          className="control min-h-11 w-auto min-w-0 grow basis-48 py-2"
        />
        <ActionButton type="submit">Preview Changes</ActionButton>
      </form>
      {isPreviewed ? <ReplacePhrase {...asked} onDone={() => setAsked(undefined)} /> : <Matches phrase={phrase} />}
    </>
  );
}
