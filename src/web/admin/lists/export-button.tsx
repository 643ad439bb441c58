import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { type ReactElement, useState } from "react";
import { counted } from "~/domain/wording";
import { showToast } from "../../client/toast";
import type { ListRequest } from "../data/list-pages";
import { ActionButton } from "../ui/action-button";
import { loadCode } from "../ui/on-demand";
import type { Columns } from "./export-csv";

interface ExportButtonProps {
  list: ListRequest;
  noun: string;
  /** The file's name, before the date. */
  name: string;
  columns: Columns;
}

export function ExportButton({ list, noun, name, columns }: ExportButtonProps): ReactElement {
  const [percent, setPercent] = useState(0);
  const { mutate, isPending } = useMutation({
    meta: { failure: "Export Failed" },
    onMutate: () => setPercent(0),
    mutationFn: async () => (await loadCode(import("./export-csv"))).exportCsv(list, name, columns, setPercent),
    onSuccess: (count) =>
      showToast(
        count === 0
          ? { title: "No Data", description: `No ${noun}s are available to export.`, variant: "destructive" }
          : { title: "Export Complete", description: `Exported ${counted(count, noun)}.` },
      ),
  });
  const verb = <span className="max-sm:sr-only">Export</span>;
  const label = columns === "everything" ? <>Full {verb}</> : <>{verb} CSV</>;
  return (
    <ActionButton icon={Download} busy={isPending} onClick={() => mutate()} className="tabular-nums">
      <span>{isPending ? `Exporting ${percent}%` : label}</span>
    </ActionButton>
  );
}
