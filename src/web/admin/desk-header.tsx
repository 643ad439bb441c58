import { useMutation } from "@tanstack/react-query";
import { Plus, RefreshCw, Upload, UserX } from "lucide-react";
import { type ReactElement, useState } from "react";
import { RequestError } from "../client/request";
import { queryClient } from "./data/query-client";
import { EraseDialog } from "./erase/erase-dialog";
import { AddLeadDialog } from "./leads/lead-dialogs";
import { readableTime } from "./office-time";
import { ActionButton } from "./ui/action-button";
import { onDemand } from "./ui/on-demand";
import { SectionHeader } from "./ui/section-page";
import { useNews } from "./use-news";

const ImportDialog = onDemand("the import", async () => (await import("./import/import-dialog")).ImportDialog);

export function DeskHeader(): ReactElement {
  const [refreshedAt, setRefreshedAt] = useState(Date.now);
  const [dialog, setDialog] = useState<"add" | "import" | "erase">();
  const close = (): void => setDialog(undefined);
  const refresh = useMutation({
    meta: { failure: "Refresh Failed" },
    mutationFn: () =>
      queryClient.invalidateQueries({}, { throwOnError: true }).catch((error) => {
        // A colleague has erased the open lead, and its pane says so.
        if (!(error instanceof RequestError && error.status === 404)) throw error;
      }),
    onSuccess: () => setRefreshedAt(Date.now()),
  });
  const news = useNews();
  const actions = [
    { label: "Refresh", icon: RefreshCw, busy: refresh.isPending, onClick: () => refresh.mutate() },
    { label: "Add a Lead", icon: Plus, onClick: () => setDialog("add") },
    { label: "Import Leads", icon: Upload, onClick: () => setDialog("import") },
    { label: "Erase an Address", icon: UserX, onClick: () => setDialog("erase") },
  ];
  return (
    <>
      <SectionHeader
        title="Lead Desk"
        note={`As of ${readableTime(refreshedAt)}`}
        actions={actions.map(({ label, ...action }) => (
          <ActionButton key={label} {...action} title={label} className="max-lg:w-11 max-lg:px-0">
            <span className="max-lg:sr-only">{label}</span>
          </ActionButton>
        ))}
      />
      <div aria-live="polite" className="pointer-events-none fixed inset-x-0 bottom-4 z-30 flex justify-center px-4">
        {news && (
          <ActionButton
            look="primary"
            icon={RefreshCw}
            busy={refresh.isPending}
            onClick={() => refresh.mutate()}
            className="pointer-events-auto shadow-lift"
          >
            Show {news}
          </ActionButton>
        )}
      </div>
      {dialog === "add" && <AddLeadDialog onClose={close} />}
      {dialog === "import" && <ImportDialog fallback={null} onClose={close} />}
      {dialog === "erase" && <EraseDialog onClose={close} />}
    </>
  );
}
