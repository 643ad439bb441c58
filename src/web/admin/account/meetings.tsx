import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import type { OwnCalendar } from "~/api/meetings";
import { showToast } from "../../client/toast";
import { call, queryOf } from "../data/call";
import { useChange } from "../data/use-change";
import { readableTime } from "../office-time";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { Field, Form } from "../ui/form";
import { LoadState } from "../ui/load-state";
import { Panel } from "../ui/panel";
import { Row } from "../ui/rows";

const addressInput = { inputMode: "url", autoCapitalize: "none", autoComplete: "off", spellCheck: false } as const;

function Feed({ feedHost, readAt, problem }: OwnCalendar): ReactElement {
  const disconnect = useChange("Calendar", "Disconnected", () =>
    call("PATCH /api/admin/me", { body: { calendarUrl: "" } }),
  );
  const lastRead = readAt ? `Busy times as of ${readableTime(readAt)}` : "No busy times are known yet";
  return (
    <div role="status">
      <ul>
        <Row
          title={
            <>
              Calendar at {feedHost}{" "}
              {problem ? (
                <Badge tone="bad">Problem</Badge>
              ) : (
                <Badge tone={readAt ? "good" : "plain"}>{readAt ? "Connected" : "Reading"}</Badge>
              )}
            </>
          }
          detail={lastRead}
        >
          <ActionButton busy={disconnect.isPending} onClick={() => disconnect.mutate()}>
            Disconnect
          </ActionButton>
        </Row>
      </ul>
      {problem && <p className="mt-3 font-medium text-danger">{problem} It is tried again every few minutes.</p>}
    </div>
  );
}

export function Meetings(): ReactElement {
  const { data, error, refetch } = useQuery({
    ...queryOf("GET /api/admin/me/calendar"),
    refetchOnMount: "always",
    refetchInterval: ({ state: { data } }) => (data?.feedHost && !data.readAt && !data.problem ? 1000 : 60_000),
  });
  async function save(field: (name: string) => string): Promise<void> {
    const calendarUrl = field("calendarUrl").trim() || undefined;
    await call("PATCH /api/admin/me", { body: { calendarUrl, meetingLink: field("meetingLink") } });
    await refetch();
    showToast({ title: "Saved", description: "The times on the forms and your next invitations follow this." });
  }
  return (
    <Panel title="Meetings">
      <p className="mb-3 text-muted">
        Give either of these if you take meetings. Visitors are offered the times when one of you is free.
      </p>
      {!data && <LoadState what="calendar" error={error} />}
      {data?.feedHost && <Feed {...data} />}
      {data && (
        <Form key={`${data.feedHost} ${data.meetingLink}`} button="Save" submit={save}>
          <Field
            label={data.feedHost ? "Another calendar address" : "Calendar address"}
            name="calendarUrl"
            hint="In Google Calendar’s settings, the secret address in iCal format. In Outlook’s, publish the calendar and copy its ICS link. Only busy times are kept."
            {...addressInput}
          />
          <Field
            label="Video link"
            name="meetingLink"
            defaultValue={data.meetingLink}
            hint="Your standing Teams, Meet or Zoom link. It goes into your invitations."
            {...addressInput}
          />
        </Form>
      )}
    </Panel>
  );
}
