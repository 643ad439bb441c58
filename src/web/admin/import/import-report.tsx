import { Download } from "lucide-react";
import type { ReactElement } from "react";
import type { ImportReport } from "~/api/working-leads";
import { byteOrderMark, csvRecords } from "~/domain/csv";
import { counted } from "~/domain/wording";
import { download } from "../data/download";
import { timeOrDay } from "../office-time";
import { ActionButton } from "../ui/action-button";
import { ScrollBox } from "../ui/panel";
import { Row } from "../ui/rows";

const shownLeads = 3;
const shownProblems = 50;

export function ImportedRows({ leads }: Pick<ImportReport, "leads">): ReactElement | false {
  return (
    leads.length > 0 && (
      <section aria-label="The first rows, as understood">
        <h3 className="eyebrow mb-2">The first rows, as understood</h3>
        <ul>
          {leads.slice(0, shownLeads).map(({ name, organization, email, phone, date, message }, index) => (
            <Row
              key={String(index)}
              title={[name, organization].filter(Boolean).join(", ")}
              detail={
                <span className="line-clamp-2">
                  {[email, phone, date && timeOrDay(date), message].filter(Boolean).join(" · ")}
                </span>
              }
            />
          ))}
        </ul>
      </section>
    )
  );
}

function RowList({ title, problems }: { title: string; problems: ImportReport["problems"] }): ReactElement | false {
  function save(): void {
    const records = csvRecords([["Row", "Problem"], ...problems.map(({ row, message }) => [String(row), message])]);
    download(
      new Blob([byteOrderMark, records], { type: "text/csv;charset=utf-8" }),
      `rows-${title.replaceAll(" ", "-")}.csv`,
    );
  }
  return (
    problems.length > 0 && (
      <div>
        <h3 className="mb-2 text-base text-danger">
          {counted(problems.length, "row")} {title}
        </h3>
        <ScrollBox label={`Rows ${title}`}>
          <ul className="wrap-anywhere">
            {problems.slice(0, shownProblems).map(({ row, message }) => (
              <li key={row}>
                <strong>Row {row}.</strong> {message}
              </li>
            ))}
          </ul>
        </ScrollBox>
        {problems.length > shownProblems && (
          <ActionButton icon={Download} onClick={save} className="mt-4">
            Download the Whole List
          </ActionButton>
        )}
      </div>
    )
  );
}

export function ImportProblems({ problems, skippedRows, warnings }: ImportReport): ReactElement {
  const skipped = new Set(skippedRows);
  return (
    <>
      <RowList
        title="left out"
        problems={[...problems, ...skippedRows.map((row) => ({ row, message: "It is here already." }))]}
      />
      <RowList title="with a cell kept in the message" problems={warnings.filter(({ row }) => !skipped.has(row))} />
    </>
  );
}
