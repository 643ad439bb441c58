import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { ImportSummary } from "~/api/wordpress";
import { limits } from "~/domain/limits";
import { byteSize, numeral } from "~/domain/wording";
import { queryOf } from "../../data/call";
import { refreshDesk } from "../../data/query-client";
import { ActionButton } from "../../ui/action-button";
import { Field, Form } from "../../ui/form";
import { LoadState } from "../../ui/load-state";
import { Panel } from "../../ui/panel";
import { Row } from "../../ui/rows";
import { Time } from "../../ui/time";
import { useUpload } from "../use-upload";
import { Outcome, Plan, UndoButton } from "./import-report";

const isBusy = ({ stage }: ImportSummary): boolean => stage === "running" || stage === "undoing";

function ChooseExport({ again, onRead }: { again: boolean; onRead(): void }): ReactElement {
  const { upload, progress } = useUpload(limits.exportBytes);
  async function submit(_field: unknown, data: FormData): Promise<void> {
    await upload("POST /api/admin/wordpress/import", data, { body: { preview: "true" } });
    await refreshDesk();
    onRead();
  }
  return (
    <Panel title={again ? "Import Again" : "Import from WordPress"} wide>
      <div className="max-w-2xl">
        <p className="text-muted">
          {again
            ? "Another import brings what is new or was missing. Nothing is doubled, and your edits stay."
            : "Bring over your posts and pages with their pictures. Their old addresses will lead to the new ones."}
        </p>
        <Form button="See What Will Happen" submit={submit}>
          <Field
            label="Export file"
            name="file"
            type="file"
            required
            accept=".xml"
            hint={`In WordPress, choose Tools, Export, All content, then Download Export File. Up to ${byteSize(limits.exportBytes)}.`}
          />
          {progress}
        </Form>
      </div>
    </Panel>
  );
}

function UnderWay({ id, stage, total, left }: ImportSummary): ReactElement {
  const isRunning = stage === "running";
  return (
    <Panel title={isRunning ? "Importing" : "Undoing the Import"} aside={isRunning && <UndoButton id={id} />} wide>
      <label className="font-semibold">
        {numeral(total - left)} of {numeral(total)} posts, pages and files
        <progress
          value={total - left}
          max={total}
          className="mt-2 block h-2 w-full bg-line [&::-moz-progress-bar]:bg-signal [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-signal"
        />
      </label>
      <p className="mt-3 text-muted">You can leave this page. The work goes on without you.</p>
    </Panel>
  );
}

function Report({ id, stage }: ImportSummary): ReactElement {
  const query = queryOf("GET /api/admin/wordpress/import/:id", { params: { id } });
  const { data, error } = useQuery({ ...query, queryKey: [...query.queryKey, stage], refetchOnMount: "always" });
  if (!data) return <LoadState what="the import" error={error} />;
  return stage === "waiting" ? <Plan {...data} /> : <Outcome {...data} />;
}

export function WordPressImport(): ReactElement {
  const { data: imports, error } = useQuery({
    ...queryOf("GET /api/admin/wordpress/import"),
    refetchOnMount: "always",
    refetchInterval: ({ state }) => state.data?.some(isBusy) && 1000,
  });
  const [chosen, setChosen] = useState<string>();
  if (!imports) return <LoadState what="the imports" error={error} />;
  const shown = imports.find(isBusy) ?? imports.find(({ id }) => id === chosen) ?? imports[0];
  if (shown && isBusy(shown)) return <UnderWay {...shown} />;
  const others = imports.filter((other) => other !== shown);
  return (
    <>
      {shown && <Report {...shown} />}
      {shown?.stage !== "waiting" && <ChooseExport again={Boolean(shown)} onRead={() => setChosen(undefined)} />}
      {others.length > 0 && (
        <Panel title="Other Imports" wide>
          <ul>
            {others.map(({ id, site, stage, createdBy, createdAt }) => (
              <Row
                key={id}
                title={site}
                detail={
                  <>
                    {createdBy}, <Time at={createdAt} />. {stage === "undone" && "Undone."}
                    {stage === "waiting" && "Not started."}
                  </>
                }
              >
                <ActionButton onClick={() => setChosen(id)}>Show</ActionButton>
              </Row>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
