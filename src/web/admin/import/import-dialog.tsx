import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { ImportReport } from "~/api/working-leads";
import { type ImportField, importFieldNames, importFields } from "~/domain/leads/import-fields";
import { leadStatuses, statusLabel } from "~/domain/leads/lead";
import { limits } from "~/domain/limits";
import { byteSize, counted, numeral } from "~/domain/wording";
import { RequestError, request } from "../../client/request";
import { urlOf } from "../data/call";
import { refreshDesk } from "../data/query-client";
import { ActionButton } from "../ui/action-button";
import { Field } from "../ui/form";
import { Modal } from "../ui/modal";
import { ImportedRows, ImportProblems } from "./import-report";

interface Choices {
  columns?: string;
  dates?: string;
  status?: string;
}

const fieldOptions: [string, string][] = [
  ["keep", "Keep under its heading"],
  ["", "Leave out"],
  ...importFieldNames.map((field): [string, string] => [field, importFields[field][0]]),
];

async function send(file: File, query: Choices & { preview?: string }): Promise<ImportReport> {
  if (file.size > limits.importBytes)
    throw new Error(`The file is larger than ${byteSize(limits.importBytes)}, so please split it.`);
  // Windows gives a CSV file Excel's type, so the server goes by the bytes.
  const body = file.slice(0, file.size, "text/csv");
  return (await request(urlOf("POST /api/admin/leads/import", { query }), { method: "POST", body })).json();
}

const wordsOf = (error: Error | null): string | undefined =>
  error instanceof RequestError ? error.detail : error?.message;

function Matching({ file, onClose }: { file: File; onClose(): void }): ReactElement {
  const [choices, setChoices] = useState<Choices>({});
  const choose = (change: Choices): void => setChoices({ ...choices, ...change });
  const preview = useQuery({
    queryKey: ["import preview", file.name, file.lastModified, choices],
    queryFn: () => send(file, { ...choices, preview: "true" }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const run = useMutation({ mutationFn: () => send(file, choices), gcTime: 0 });
  const report = run.data ?? preview.data;
  const fields = (choices.columns?.split(",") ??
    report?.columns.map(({ field, kept }) => (kept ? "keep" : field)) ??
    []) as ImportField[];

  return (
    <div className="mt-5 grid grid-cols-1 gap-5">
      {report && !run.data && (
        <>
          <fieldset disabled={run.isPending} className="grid min-w-0 grid-cols-1 gap-4 wrap-anywhere sm:grid-cols-3">
            <legend className="eyebrow mb-3">What each column holds</legend>
            {report.columns.map(
              ({ heading, sample }, column) =>
                (sample || report.columns[column]?.field) && (
                  <Field
                    key={String(column)}
                    label={heading || `Column ${column + 1}`}
                    hint={sample}
                    options={fieldOptions}
                    value={fields[column]}
                    onChange={({ target }) =>
                      choose({ columns: fields.with(column, target.value as ImportField).join() })
                    }
                  />
                ),
            )}
          </fieldset>
          <fieldset
            disabled={run.isPending}
            className="grid min-w-0 grid-cols-1 gap-4 border-t border-line pt-5 sm:grid-cols-3"
          >
            <Field
              label="Status, where a row has none"
              hint="A New lead with an old date is overdue at once."
              options={leadStatuses.map((status) => [status, statusLabel(status)])}
              onChange={({ target }) => choose({ status: target.value })}
            />
            {report.ambiguousDate && (
              <Field
                label={`In ${report.ambiguousDate}, which comes first?`}
                options={[
                  ["", "Choose..."],
                  ["month-first", "The month"],
                  ["day-first", "The day"],
                ]}
                onChange={({ target }) => choose({ dates: target.value })}
              />
            )}
          </fieldset>
          {!fields.includes("date") && (
            <p className="text-muted">No column is the date, so these will count as today's leads in Results.</p>
          )}
          <ImportedRows {...report} />
        </>
      )}
      {report && report.unreadSheets.length > 0 && (
        <p className="wrap-anywhere">
          Only one sheet is read, which leaves out: {report.unreadSheets.join(", ")}. To import another, save it as a
          file of its own.
        </p>
      )}
      {report && <ImportProblems {...report} />}
      <p role="status" className="font-semibold">
        {run.isPending
          ? "Importing. A large file takes up to a minute."
          : preview.isFetching && !run.data
            ? "Reading the file..."
            : report &&
              `${counted(report.added, "lead")} ${run.data ? "added" : "to add"}, ${report.corrected ? `${numeral(report.corrected)} ${run.data ? "corrected" : "to correct"}, ` : ""}${numeral(report.skipped)} here already.`}
      </p>
      {(run.error ?? preview.error) && (
        <p role="alert" className="font-semibold text-danger">
          {wordsOf(run.error ?? preview.error)}{" "}
          {run.error && "Some rows may have been added. It is safe to import the file again."}
        </p>
      )}
      <div className="flex justify-end gap-3">
        <ActionButton look={run.data ? "primary" : "quiet"} busy={run.isPending} onClick={onClose}>
          {run.data ? "Done" : "Cancel"}
        </ActionButton>
        {!run.data && (
          <ActionButton
            look="primary"
            busy={preview.isFetching || run.isPending || !(preview.data?.added || preview.data?.corrected)}
            onClick={() => run.mutate()}
          >
            Import
          </ActionButton>
        )}
      </div>
    </div>
  );
}

export function ImportDialog({ onClose }: { onClose(): void }): ReactElement {
  const [file, setFile] = useState<File>();
  function close(): void {
    onClose();
    // After the preview has gone, so that the file is not sent again with the rest.
    if (file) setTimeout(refreshDesk);
  }
  return (
    <Modal title="Import leads" wide={Boolean(file)} onClose={close}>
      <p className="mt-3 mb-4 text-muted">
        From a spreadsheet, Outlook or a CRM. Nobody is mailed, a lead that is here already is skipped, and a row that
        you have mended corrects its lead.
      </p>
      <Field
        label="Excel or CSV file"
        type="file"
        accept=".xlsx,.xlsm,.csv,.tsv,.txt,text/csv"
        onChange={({ target }) => setFile(target.files?.[0])}
      />
      {file ? (
        <Matching key={file.name + file.lastModified} file={file} onClose={close} />
      ) : (
        <div className="mt-6 flex justify-end">
          <ActionButton onClick={close}>Cancel</ActionButton>
        </div>
      )}
    </Modal>
  );
}
